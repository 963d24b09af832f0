// The packs and maps that a player has made or played. Only their ids are kept.

import { recall, remember } from "./memory.js";

const [MOST_MADE, MOST_PLAYED] = [60, 20];

/** @typedef {{kind: "pack" | "map", id: string, at: number, made?: boolean}} Used */

/** @returns {Used[]} the latest first */
export const myCreations = () => [/** @type {Used[]} */ (recall("creations") ?? [])].flat();

/** @type {(mine: unknown, theirs: unknown) => Used[]} */
export function mergeCreations(mine, theirs) {
  const all = /** @type {Used[]} */ ([mine, theirs].flat()).sort((p, q) => q.at - p.at);
  const latest = all
    .filter((one, i) => all.findIndex(({ id }) => id === one.id) === i)
    .map((one) => (all.some(({ id, made }) => made && id === one.id) ? { ...one, made: true } : one));
  const made = latest.filter((one) => one.made).slice(0, MOST_MADE);
  const played = latest.filter((one) => !one.made).slice(0, MOST_PLAYED);
  return [...made, ...played].sort((p, q) => q.at - p.at);
}

/** @param {Omit<Used, "at">} used */
export const noteCreation = (used) =>
  remember("creations", mergeCreations({ ...used, at: Date.now() }, myCreations()));
