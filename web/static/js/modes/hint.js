/** @import {Pair, Room} from "../game/protocol.js" */
import { tileOf } from "../game/board.js";
import { findPath } from "../game/path.js";

/**
 * The tiles that a hint points at. There are none once the pair has gone, or a fall has blocked it.
 *
 * @param {Room} room
 * @param {Pair} [hint]
 */
export function hintedTiles({ board, phase, settings }, hint) {
  if (!hint || !board || phase !== "playing") return [];
  const [a, b] = [tileOf(board, hint.a), tileOf(board, hint.b)];
  return a && b && findPath(board, settings.ring, a, b) ? [a.id, b.id] : [];
}
