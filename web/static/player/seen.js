// How much I have seen of each challenge's table, so that the home page tells me only what is new.

import { recall, remember } from "./memory.js";

const MOST = 100;

/** @returns {Record<string, number>} for each challenge's id, the server's time up to which I have seen it */
export const seen = () => /** @type {Record<string, number>} */ (recall("newsSeen") ?? {});

/** @type {(id: string, until: number) => void} */
export function noteSeen(id, until) {
  const latestFirst = Object.entries({ ...seen(), [id]: until }).sort(([, a], [, b]) => b - a);
  remember("newsSeen", Object.fromEntries(latestFirst.slice(0, MOST)));
}
