// Before challenges had tables, a browser kept its own results. They still stand.

/** @import {Room} from "../../../game/protocol.js" */
import { recall, remember } from "../../../player/memory.js";

/** @typedef {{time: number, assisted?: boolean, code?: string, round?: number}} Run a clear of the board */
/**
 * @typedef {object} Attempt
 * @property {string} link the replay's id, which a query may follow
 * @property {string} code of its latest room, which is a plain solo one
 * @property {Run} [first]
 */

const attempts = () => [/** @type {Attempt[]} */ (recall("challenges") ?? [])].flat();

/** @type {(attempt: Attempt, replay: string) => boolean} */
const isAt = ({ link }, replay) => link?.split("?")[0] === replay;

/** @param {string} replay */
export const oldAttemptAt = (replay) => attempts().find((attempt) => isAt(attempt, replay));

/**
 * Keeps the result of an old attempt's room, if it has one and there is no earlier.
 *
 * @param {string} replay
 * @param {Room} [room]
 * @returns {Run | undefined} the first result
 */
export function oldFirstAt(replay, room) {
  const earlier = oldAttemptAt(replay);
  const time = room?.standings?.[0]?.time;
  if (!earlier || earlier.first || !time) return earlier?.first;
  const first = { time, assisted: room.assisted, code: room.code, round: room.round };
  remember(
    "challenges",
    attempts().map((attempt) => (isAt(attempt, replay) ? { ...attempt, first } : attempt)),
  );
  return first;
}

/** @param {string | undefined} day of the server's daily board */
export function oldReplayOf(day) {
  const kept = /** @type {{day: string, replay: string} | null} */ (recall("dailyReplay"));
  return kept && kept.day === day ? kept.replay : undefined;
}
