/** @import {Board, Room} from "../../game/protocol.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */
import { predict } from "../../game/claims.js";
import { gauge } from "../../one-player/table.js";
import { h, setText } from "../../ui/dom.js";
import { formatDuration, formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { countOpenPairs } from "./open-pairs.js";
import { isAssisted } from "./rules.js";

/** @type {WeakMap<Board, number>} the clock redraws ten times a second, and the board far less often */
const counts = new WeakMap();

/**
 * @param {Room} room
 * @returns {number | undefined} nothing while the board is hidden
 */
export function openPairs({ board, settings }) {
  if (board && !counts.has(board)) counts.set(board, countOpenPairs(board, settings.ring));
  return board ? counts.get(board) : undefined;
}

/** @type {(room: Room, now: number) => number} what the round's clock shows, in ms */
export function clockOf({ phase, standings, pausedAt, startedAt }, now) {
  return (phase === "finished" && standings?.[0]?.time) || (pausedAt ?? now) - (startedAt ?? now);
}

/**
 * The clock, any time to beat, the pairs that are left and those that are open.
 *
 * @param {RoomContext} context
 * @param {Venue} venue
 */
export function gauges(context, { target }) {
  const clock = gauge("time", t("gauge.time"));
  const goal = gauge("target", t("beat.target"));
  const left = gauge("left", t("gauge.left"));
  const open = gauge("open", t("solo.open"));
  setText(goal.value, formatTenths(target ?? 0));

  context.tick((state, now) => {
    const room = predict(state);
    const elapsed = clockOf(room, now);
    setText(clock.value, formatDuration(elapsed));
    setText(clock.label, t(isAssisted(room) ? "solo.assisted" : "gauge.time"));
    setText(left.value, room.pairs - (room.players[0]?.score ?? 0));
    setText(open.value, openPairs(room) ?? "–");
    goal.el.classList.toggle("missed", elapsed > (target ?? 0));
  });

  return h("dl", { class: "gauges" }, clock.el, target !== undefined && goal.el, left.el, open.el);
}
