/** @import {Player, Room} from "../game/protocol.js" */
/** @import {Placing} from "../game/ranking.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { predict } from "../game/claims.js";
import { placings, racers } from "../game/ranking.js";
import { winsOf } from "../game/result.js";
import { rulesOf, sideOf } from "../game/rules.js";
import { absenceOf, badPing, seriesPips } from "../room/standing.js";
import { paintOf } from "../ui/art.js";
import { live, markedPortrait } from "../ui/avatar.js";
import { fill, h, setText, setVars } from "../ui/dom.js";
import { nameOf, t } from "../ui/language.js";
import { swell } from "../ui/motion.js";
import { afterBoard, keyedList, onChange } from "../ui/redraw.js";
import "./scoreboard.css";

/** With more players than this only my own score swells. The others would never be still. */
const CROWD = 4;

/**
 * The live scores. Every player has a row, which slides to its place; on a small screen the style sheet
 * shows only those with a slot, the leaders and me.
 *
 * @param {Pick<RoomContext, "state" | "watch">} context
 */
export function scoreboard(context) {
  const list = h("ul");
  const sync = keyedList(
    list,
    (/** @type {Placing} */ { player }) => `${player.id} ${player.badge} ${sideOf(player)}`,
    ({ player }) => scoreRow(player, player.id === context.state.you),
  );

  const draw = afterBoard((/** @type {Room} */ room, /** @type {State["pings"]} */ pings) => {
    const { you } = context.state;
    const placed = placings(racers(room), you);
    const slots = placed.filter(({ slot }) => slot !== null).length;
    const mine = placed.find(({ player }) => player.id === you);
    const pairs = Math.max(1, rulesOf(room).pairsDealt(room));
    setVars(list, { places: placed.length, slots, "my-place": mine?.place ?? 0, pairs });
    list.classList.toggle("crowded", slots > 2);
    list.classList.toggle("packed", slots > 3);
    list.classList.toggle("in-series", Boolean(room.series));
    for (const [i, row] of sync(placed).entries())
      row.draw(placed[i], placed.length, room, pings[placed[i].player.id]);
  });
  context.watch((state) => draw(predict(state), state.pings));

  return h("section", { class: "scoreboard", "aria-label": t("race.scores") }, list);
}

/** @type {(player: Player, isMe: boolean) => {el: Element, draw: (placing: Placing, of: number, room: Room, ping?: number) => void}} */
function scoreRow(first, isMe) {
  const rankEl = h("span", { class: "rank" });
  const name = h("bdi", { class: "name clipped" });
  const ping = h("span", { class: "ping clipped" });
  const series = h("span", { class: "series" });
  const score = h("strong", { class: "score" });
  const who = h("span", { class: "who" }, name, isMe && h("span", { class: "you" }, t("you")));
  const el = h(
    "li",
    { class: isMe ? "mine" : undefined, ...paintOf(first) },
    h(
      "div",
      {},
      rankEl,
      live(markedPortrait(first), first.id),
      who,
      h("span", { class: "small-print" }, ping, series),
      score,
    ),
  );

  let crowd = false;
  const drawScore = onChange((/** @type {number} */ points) => {
    if ((isMe || !crowd) && points > Number(score.textContent || points)) swell(score);
    setText(score, points);
    setVars(el, { points });
  });
  const drawPlace = onChange(
    (/** @type {number} */ rank, /** @type {number} */ place, /** @type {number | null} */ slot) => {
      setText(rankEl, rank);
      setVars(el, { place, slot: slot ?? 0 });
      el.classList.toggle("unslotted", slot === null);
    },
  );
  const drawPlayer = onChange((/** @type {Player} */ player, /** @type {string} */ note) => {
    const absence = player.removed ? "" : absenceOf(player);
    setText(name, nameOf(player));
    setText(ping, player.bot ? t("bot") : (absence ?? note));
    el.classList.toggle("away", absence !== undefined);
    ping.classList.toggle("says-bot", Boolean(player.bot));
  });
  const drawSeries = onChange((/** @type {number} */ wins, /** @type {number} */ target) =>
    fill(series, target > 0 && seriesPips(wins, target)),
  );

  return {
    el,
    draw({ player, rank, place, slot }, of, room, ms) {
      crowd = room.players.length > CROWD;
      drawPlace(rank, place, slot);
      // A small screen lists only a few, and the last of those may be far from last.
      const ranked = isMe && of > CROWD;
      const note = ranked ? `${rank} / ${of}` : badPing(ms);
      ping.classList.toggle("my-rank", ranked);
      drawPlayer(room.players.find(({ id }) => id === player.id) ?? player, note);
      drawScore(player.score);
      // Whether the wins start again is not known until the deal.
      drawSeries(winsOf(room, player), room.phase === "countdown" ? 0 : (room.series ?? 0));
    },
  };
}
