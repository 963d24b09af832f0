/** @import {Player} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { placings, racers } from "../game/ranking.js";
import { hasOwnBoards, sideOf } from "../game/rules.js";
import { paintOf } from "../ui/art.js";
import { live, markedPortrait } from "../ui/avatar.js";
import { h, setText, setVars } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { nameOf, t } from "../ui/language.js";
import { keyedList } from "../ui/redraw.js";
import "./lanes.css";

const LANES = 10;

/** @typedef {Pick<Player, "id" | "name" | "badge" | "score"> & Partial<Player>} Runner */
/** @typedef {{player: Runner, rank: number, place: number, feat: string}} Lane `place` is from 0 */

/**
 * The top ten. With a board each a bar is the way to the finish; otherwise the leader's is the longest.
 *
 * @param {RoomContext} context
 */
export function lanes(context) {
  const { el, draw } = laneList();
  context.watch(({ room, you }) => {
    const top = placings(racers(room), you).filter(({ place }) => place < LANES);
    const ownBoards = hasOwnBoards(room);
    const goal = ownBoards ? room.pairs : Math.max(room.pairs / 4, ...top.map(({ player }) => player.score));
    const outOf = ownBoards && room.phase !== "countdown" ? `/${goal}` : "";
    const featOf = (/** @type {Player} */ { score, time }) => (time ? formatTenths(time) : score + outOf);
    draw(
      top.map((placing) => ({ ...placing, feat: featOf(placing.player) })),
      goal,
    );
  });
  return el;
}

/** Players who slide to their places, each with a bar as long as their share of a goal. */
export function laneList() {
  const el = h("ol", { class: "lanes", "aria-label": t("race.scores") });
  const sync = keyedList(
    el,
    (/** @type {Lane} */ { player }) => `${player.id} ${player.badge} ${sideOf(player)}`,
    lane,
  );
  /** @type {(all: Lane[], goal: number) => void} */
  function draw(all, goal) {
    setVars(el, { lanes: all.length, goal: Math.max(1, goal) });
    for (const [i, row] of sync(all).entries()) row.draw(all[i]);
  }
  return { el, draw };
}

/** @param {Lane} first */
function lane({ player }) {
  const rank = h("span", { class: "rank" });
  const name = h("bdi", { class: "name clipped" });
  const feat = h("strong");
  const el = h(
    "li",
    paintOf(player),
    h(
      "div",
      {},
      rank,
      live(markedPortrait(player), player.id),
      name,
      player.bot && h("span", { class: "tag" }, t("bot")),
      feat,
    ),
  );
  return {
    el,
    /** @param {Lane} placing */
    draw(placing) {
      setText(rank, placing.rank);
      setText(name, nameOf(placing.player));
      setText(feat, placing.feat);
      setVars(el, { place: placing.place, points: placing.player.score });
      el.classList.toggle("away", placing.player.connected === false || Boolean(placing.player.silent));
    },
  };
}
