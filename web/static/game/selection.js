/** @import {Move, State} from "./reducer.js" */
import { tileOf } from "./board.js";
import { predict } from "./claims.js";
import { findPath } from "./path.js";
import { racerOf } from "./room.js";
import { rulesOf } from "./rules.js";

/**
 * Decides what a tap on a tile means, by the board that the player sees.
 *
 * @param {State} state
 * @param {number} id
 * @param {number} now the room's time
 * @returns {Move | null}
 */
export function moveFor(state, id, now) {
  const me = racerOf(state.room, state.you);
  if (!me || !rulesOf(state.room).mayTap(me, now)) return null;

  const { board, phase, settings, faces } = predict(state);
  const a = tileOf(board, state.selected);
  const b = tileOf(board, id);
  if (phase !== "playing" || !board || !b) return null;
  if (a === b) return { type: "selected", tile: null };
  // From one word to another in the same column is a change of mind, and no guess.
  const isGuess = a && faces?.wide && (faces.tiles[a.id - 1] + faces.tiles[b.id - 1]) % 2 === 1;
  if (a?.kind !== b.kind) return isGuess ? { type: "mistaken", a, b } : { type: "selected", tile: id };

  const path = findPath(board, settings.ring, a, b);
  return path ? { type: "claimed", claim: { a: a.id, b: b.id }, a, b, path } : { type: "blocked", a, b };
}
