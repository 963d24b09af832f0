/** @import {Placing} from "../game/ranking.js" */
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

/**
 * The top ten, each with a bar. With a board each it is their way to the finish; otherwise the leader's is the longest.
 *
 * @param {RoomContext} context
 */
export function lanes(context) {
  const list = h("ol", { class: "lanes", "aria-label": t("race.scores") });
  const sync = keyedList(
    list,
    (/** @type {Placing} */ { player }) => `${player.id} ${player.badge} ${sideOf(player)}`,
    lane,
  );

  context.watch(({ room, you }) => {
    const top = placings(racers(room), you).filter(({ place }) => place < LANES);
    const ownBoards = hasOwnBoards(room);
    const goal = ownBoards ? room.pairs : Math.max(room.pairs / 4, ...top.map(({ player }) => player.score));
    setVars(list, { lanes: top.length, goal: Math.max(1, goal) });
    for (const [i, row] of sync(top).entries()) {
      const { score, time } = top[i].player;
      const sofar = ownBoards && room.phase !== "countdown" ? `${score}/${goal}` : String(score);
      row.draw(top[i], time ? formatTenths(time) : sofar);
    }
  });
  return list;
}

/** @param {Placing} first */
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
    /** @type {(placing: Placing, text: string) => void} */
    draw(placing, text) {
      setText(rank, placing.rank);
      setText(name, nameOf(placing.player));
      setText(feat, text);
      setVars(el, { place: placing.place, points: placing.player.score });
      el.classList.toggle("away", !placing.player.connected || Boolean(placing.player.silent));
    },
  };
}
