// The packs and maps that a player has made or played. Only their ids are kept.

import { recall, remember } from "./memory.js";

const [MOST_MADE, MOST_PLAYED, MOST_GONE] = [60, 20, 10];

/**
 * One that is `gone` is a tombstone. Without it, a merge with the server or another device would bring the id back.
 *
 * @typedef {{kind: "pack" | "map", id: string, at: number, made?: boolean, gone?: boolean}} Used
 */

const noted = () => [/** @type {Used[]} */ (recall("creations") ?? [])].flat();

/** @returns {Used[]} the latest first */
export const myCreations = () => noted().filter(({ gone }) => !gone);

/** @type {(mine: unknown, theirs: unknown) => Used[]} */
export function mergeCreations(mine, theirs) {
  const all = /** @type {Used[]} */ ([mine, theirs].flat()).sort((p, q) => q.at - p.at);
  const latest = all
    .filter((one, i) => all.findIndex(({ id }) => id === one.id) === i)
    .map((one) =>
      !one.gone && all.some(({ id, made }) => made && id === one.id) ? { ...one, made: true } : one,
    );
  const gone = latest.filter((one) => one.gone).slice(0, MOST_GONE);
  const made = latest.filter((one) => one.made && !one.gone).slice(0, MOST_MADE);
  const played = latest.filter((one) => !one.made && !one.gone).slice(0, MOST_PLAYED);
  return [...made, ...played, ...gone].sort((p, q) => q.at - p.at);
}

/** @param {Omit<Used, "at">} used */
export const noteCreation = (used) =>
  remember("creations", mergeCreations({ ...used, at: Date.now() }, noted()));

/** @param {string} id of one that has been deleted, whose place is then free */
export function dropCreation(id) {
  const used = myCreations().find((one) => one.id === id);
  if (!used) return;
  // It may have been noted by a device whose clock is ahead.
  const at = Math.max(Date.now(), used.at + 1);
  remember("creations", mergeCreations({ kind: used.kind, id, at, gone: true }, noted()));
}
