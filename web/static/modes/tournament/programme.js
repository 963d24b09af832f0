// Words for how far a tournament has got, and what comes next.

/** @import {Room} from "../../game/protocol.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { isFinal, isRunning } from "./rules.js";

export const USUAL_HEATS = 3;

/** @type {(room: Room) => {heat: number, heats: number}} the one that is on the screen, or about to be */
function heatOf(room) {
  const { heat = 0, heats = 0 } = room.stage ?? {};
  if (room.phase !== "countdown") return { heat, heats };
  return isRunning(room) ? { heat: heat + 1, heats } : { heat: 1, heats: room.settings.heats ?? USUAL_HEATS };
}

/** @param {Room} room */
export const nowWords = (room) =>
  isFinal(room) ? t("tournament.final") : t("tournament.heat", heatOf(room));

/** @param {Room} room */
export const afterWords = (room) => t("tournament.after", heatOf(room));

/** @param {Room} room */
export function nextWords(room) {
  const { heat, heats } = heatOf(room);
  if (isFinal(room)) return t("tournament.next.podium");
  return heat < heats ? t("tournament.next.heat", { heat: heat + 1 }) : t("tournament.next.final");
}

/**
 * What comes next, and when.
 *
 * @param {RoomContext} context
 */
export function upNext(context) {
  const el = h("p", { class: "hint up-next" });
  context.tick(({ room }, now) => {
    const due = (room.endedAt ?? now) + (room.stage?.pause ?? 0);
    const seconds = Math.max(0, Math.ceil((due - now) / 1000));
    const when = room.held ? t("tournament.held") : room.phase === "finished" && t("seconds", { seconds });
    setText(el, [nextWords(room), when].filter(Boolean).join(" · "));
  });
  return el;
}
