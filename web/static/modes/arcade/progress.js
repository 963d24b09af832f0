// How far this browser has got. It is kept apart from the room, which expires.

/** @import {Room} from "../../game/protocol.js" */
import { recall, remember } from "../../player/memory.js";

/** @typedef {{level?: number, best?: number}} Progress `level` is the one to go on from, and is 0 after a win */

/** @returns {Progress} */
export const progress = () => recall("arcade") ?? {};

/** @type {(before: Progress, room: Room) => Progress} */
export function progressIn(before, { arcade, phase, winners, settings }) {
  if (!arcade || settings.outline) return before;
  const won = phase === "finished" && winners?.length;
  return { ...before, level: won ? 0 : arcade.level, best: Math.max(before.best ?? 0, arcade.level) };
}

/** @type {(mine: unknown, theirs: unknown) => Progress} of two devices. Each goes on from its own level */
export function mergeProgress(mine, theirs) {
  const [own, other] = /** @type {Progress[]} */ ([mine, theirs]);
  return { ...other, ...own, best: Math.max(own.best ?? 0, other.best ?? 0) };
}

/** @param {Room} room */
export const keepProgress = (room) => remember("arcade", progressIn(progress(), room));
