/** @import {Reply} from "../../../net/api.js" */
/** @import {Challenge} from "../../../net/challenges.js" */
/** @import {Table} from "../../../net/protocol.js" */
import { fetchTable } from "../../../net/challenges.js";
import { noteSeen } from "../../../player/seen.js";
import { poll } from "../../../ui/poll.js";

const REFRESH_MS = 15_000;

/** @typedef {Table & {skew: number}} Heard `skew` is the server's time less this device's */

/** @type {(challenge: Challenge) => Promise<Reply<Heard>>} */
export async function hear(challenge) {
  const reply = await fetchTable(challenge);
  if (reply.ok) noteSeen(reply.value.id, reply.value.now);
  return reply.ok ? { ok: true, value: { ...reply.value, skew: reply.value.now - Date.now() } } : reply;
}

/** @param {Table} table */
export const isOver = ({ now, nextAt = Number.POSITIVE_INFINITY }) => now >= nextAt;

/**
 * Keeps asking how a challenge stands, while the page is in sight.
 *
 * @param {Challenge} challenge
 * @param {AbortSignal} signal
 * @param {(table: Heard) => void} draw
 * @returns {() => Promise<Heard | undefined>} asks now, and gives nothing if there is no answer
 */
export function followTable(challenge, signal, draw) {
  let asked = 0;
  async function refresh() {
    const mine = ++asked;
    const reply = await hear(challenge);
    if (!reply.ok) return;
    if (mine === asked && !signal.aborted) draw(reply.value);
    return reply.value;
  }
  poll(REFRESH_MS, signal, refresh);
  return refresh;
}
