/** @import {Room} from "./protocol.js" */
import { tileOf } from "./board.js";
import { findPath } from "./path.js";
import { playerOf } from "./room.js";
import { rulesOf } from "./rules.js";

/**
 * The tiles that my hint points at. There are none once the pair has gone, or a fall has blocked it.
 *
 * @type {(room: Room, you: string) => number[]}
 */
export function hintedTiles(room, you) {
  const { board, phase, settings } = room;
  const hint = rulesOf(room).hintFor(room, playerOf(room, you));
  if (!hint || !board || phase !== "playing") return [];
  const [a, b] = [tileOf(board, hint.a), tileOf(board, hint.b)];
  return a && b && findPath(board, settings.ring, a, b) ? [a.id, b.id] : [];
}
