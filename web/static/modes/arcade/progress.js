// How far this browser has got. It is kept apart from the room, which expires.

/** @import {Room} from "../../game/protocol.js" */
import { recall, remember } from "../../player/memory.js";

/** @typedef {{level?: number, best?: number}} Progress `level` is the one to go on from, and is 0 after a win */

/** @returns {Progress} */
export const progress = () => recall("arcade") ?? {};

/** @type {(before: Progress, room: Room) => Progress} */
export function progressIn(before, { arcade, phase, winners }) {
  if (!arcade) return before;
  const won = phase === "finished" && winners?.length;
  return { ...before, level: won ? 0 : arcade.level, best: Math.max(before.best ?? 0, arcade.level) };
}

/** @param {Room} room */
export const keepProgress = (room) => remember("arcade", progressIn(progress(), room));
