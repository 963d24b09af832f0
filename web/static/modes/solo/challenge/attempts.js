// What this browser remembers of the challenges that it has taken up. They are known by their replay, since all
// the links to one sprint lead to the same deal.

/** @import {Room} from "../../../game/protocol.js" */
import { recall, remember } from "../../../player/memory.js";

const REMEMBERED = 200;

/** @typedef {{time: number, assisted: boolean, code: string, round: number}} Run a clear of the board */
/**
 * @typedef {object} Attempt
 * @property {string} link the replay's id, which a query may follow
 * @property {string} code of its latest room
 * @property {boolean} [rehearsed] that room is not its first
 * @property {Run} [first]
 */

const attempts = () => [/** @type {Attempt[]} */ (recall("challenges") ?? [])].flat();

/** @type {(attempt: Attempt, replay: string) => boolean} */
const isAt = ({ link }, replay) => link?.split("?")[0] === replay;

/** @param {string} replay */
export const attemptAt = (replay) => attempts().find((attempt) => isAt(attempt, replay));

/** @type {(replay: string, attempt: Omit<Attempt, "link">) => void} */
function keep(replay, attempt) {
  const others = attempts().filter((other) => !isAt(other, replay));
  remember("challenges", [{ ...attempt, link: replay }, ...others].slice(0, REMEMBERED));
}

/** @type {(replay: string, code: string) => void} */
export function keepRoom(replay, code) {
  const earlier = attemptAt(replay);
  keep(replay, { ...earlier, code, rehearsed: Boolean(earlier) });
}

/**
 * Keeps a room's result, if it has one and there is no earlier.
 *
 * @param {string} replay
 * @param {Room} room
 * @returns {Run | undefined} the first result
 */
export function keepFirst(replay, { code, round, standings, assisted = false }) {
  const earlier = attemptAt(replay);
  const time = standings?.[0]?.time;
  if (earlier?.first || !time) return earlier?.first;
  const first = { time, assisted, code, round };
  keep(replay, { code, ...earlier, first });
  return first;
}
