/** @import {Gravity, Room} from "../../game/protocol.js" */
import { isRectangle } from "../../game/source.js";
import { recall, remember } from "../../player/memory.js";

const VERSION = 1;

/** @typedef {{rows: number, cols: number, gravity: Gravity}} Deal */
/**
 * Times are in ms. `improved` names those that have beaten an earlier one, as a first time has not.
 *
 * @typedef {Deal & {unassisted?: number, assisted?: number, improved?: Record<string, boolean>}} Best
 */

/**
 * @param {unknown} stored
 * @returns {Best[]} none, if they are in a format that this version doesn't know
 */
export function bestTimes(stored) {
  const known = /** @type {{version?: number, bests?: Best[]} | null} */ (stored);
  return known?.version === VERSION && Array.isArray(known.bests) ? known.bests : [];
}

/** @type {(p: Deal, q: Deal) => boolean} */
export const sameDeal = (p, q) => p.rows === q.rows && p.cols === q.cols && p.gravity === q.gravity;

/**
 * Adds a finished game to the best times. Doing so twice changes nothing, so a reload celebrates it again.
 *
 * @param {unknown} stored
 * @param {Room} room
 * @returns {{stored: unknown, best?: number, isRecord?: boolean}} `best` if it is another game's
 */
export function recordTime(stored, { board, gravity = "none", standings, assisted, settings }) {
  const time = standings?.[0]?.time;
  const known = /** @type {{version?: number} | null} */ (stored);
  const isNewer = (known?.version ?? 0) > VERSION;
  if (!time || !board || settings.pack || !isRectangle(settings) || isNewer) return { stored };

  const deal = { rows: board.rows, cols: board.cols, gravity };
  const column = assisted ? "assisted" : "unassisted";
  const earlier = bestTimes(stored);
  const before = earlier.find((other) => sameDeal(other, deal));
  const best = Math.min(time, before?.[column] ?? time);
  /** @type {Best} */
  const after = { ...before, ...deal, [column]: best };
  if (best < (before?.[column] ?? 0)) after.improved = { ...after.improved, [column]: true };
  const bests = [...earlier.filter((other) => other !== before), after];
  bests.sort(bySize);
  return {
    stored: { version: VERSION, bests },
    best: best < time ? best : undefined,
    isRecord: best === time && Boolean(after.improved?.[column]),
  };
}

/** @type {(mine: unknown, theirs: unknown) => unknown} those of two devices */
export function mergeTimes(mine, theirs) {
  const newer = [mine, theirs].find((stored) => /** @type {{version: number}} */ (stored).version > VERSION);
  if (newer) return newer;
  const bests = bestTimes(theirs).map((best) => ({ ...best }));
  for (const own of bestTimes(mine)) {
    const best = bests.find((other) => sameDeal(other, own));
    if (!best) bests.push(own);
    else
      for (const column of /** @type {const} */ (["unassisted", "assisted"])) {
        const time = own[column];
        if (!time || time > (best[column] ?? time)) continue;
        best[column] = time;
        if (own.improved?.[column]) best.improved = { ...best.improved, [column]: true };
      }
  }
  return { version: VERSION, bests: bests.sort(bySize) };
}

/** @type {(p: Deal, q: Deal) => number} */
const bySize = (p, q) => p.rows * p.cols - q.rows * q.cols || p.rows - q.rows;

/** @param {Room} room */
export function keepTime(room) {
  const { stored, ...standing } = recordTime(recall("soloBests"), room);
  remember("soloBests", stored);
  return standing;
}
