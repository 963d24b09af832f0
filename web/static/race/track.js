/** @import {RoomContext} from "../room/context.js" */
import { racers } from "../game/ranking.js";
import { playerOf } from "../game/room.js";
import { hasOwnBoards, modeOf } from "../game/rules.js";
import { modeWords } from "../room/mode.js";
import { h, setText } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { lanes } from "./lanes.js";
import "./track.css";

/**
 * When each player has a board, this shows how they are doing to those who have none: spectators, and whoever
 * has cleared theirs.
 *
 * @param {RoomContext} context
 * @param {HTMLElement} board which it covers
 */
export function track(context, board) {
  const title = h("h1");
  const detail = h("p", { class: "muted" });
  const el = h("section", { class: "track" }, h("div", {}, title, detail, lanes(context)));

  context.watch(({ room, you }) => {
    const me = playerOf(room, you);
    const dealt = room.phase !== "countdown" && hasOwnBoards(room);
    const time = racers(room).find(({ id }) => id === you)?.time ?? null;
    el.hidden = !dealt || (Boolean(me) && time === null);
    board.hidden = dealt && !me;
    setText(title, time === null ? modeWords(modeOf(room)) : t("race.cleared", { time: formatTenths(time) }));
    setText(detail, me ? t("race.waiting") : modeWords(modeOf(room), "goal"));
    detail.hidden = room.phase !== "playing";
  });
  return el;
}
