// What the server says of a day, and of my attempt at it.

/** @import {Room} from "../../../game/protocol.js" */
/** @import {Reply} from "../../../net/api.js" */
/** @import {Daily} from "../../../net/protocol.js" */
import { fetchRoom } from "../../../net/api.js";
import { browserIdentity } from "../../../player/identity.js";
import { fetchDaily } from "./api.js";

const REFRESH_MS = 15_000;

/** @typedef {Daily & {skew: number}} Day `skew` is the server's time less this device's */

/**
 * @param {string} [date] today, if none is given
 * @returns {Promise<Reply<Day>>}
 */
export async function fetchDay(date) {
  const reply = await fetchDaily(browserIdentity().token, date);
  return reply.ok ? { ok: true, value: { ...reply.value, skew: reply.value.now - Date.now() } } : reply;
}

/** @param {Daily} day */
export const isOver = ({ now, nextAt }) => now >= nextAt;

/**
 * Keeps asking how a day stands, while the page is in sight.
 *
 * @param {string | undefined} date
 * @param {AbortSignal} signal
 * @param {(day: Day) => void} draw
 * @returns {() => Promise<Day | undefined>} asks now, and gives nothing if there is no answer
 */
export function followDay(date, signal, draw) {
  let asked = 0;
  async function refresh() {
    const mine = ++asked;
    const reply = await fetchDay(date);
    if (!reply.ok) return;
    if (mine === asked && !signal.aborted) draw(reply.value);
    return reply.value;
  }
  const refreshIfSeen = () => document.hidden || refresh();
  const timer = setInterval(refreshIfSeen, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refreshIfSeen, { signal });
  return refresh;
}

/** @param {Room} room */
export const isRunning = ({ phase, day }) => phase === "playing" && Boolean(day);

/**
 * Whether there is such a room, with the clock of the attempt that counts running in it.
 *
 * @param {string | undefined} code
 */
export async function isRunningIn(code) {
  const reply = code ? await fetchRoom(code) : undefined;
  return Boolean(reply?.ok && isRunning(reply.value));
}
