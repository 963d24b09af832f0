/** @import {Move, State} from "./reducer.js" */
/** @import {RoundPack} from "./source.js" */
import { tileOf } from "./board.js";
import { predict } from "./claims.js";
import { findPath } from "./path.js";
import { racerOf } from "./room.js";
import { rulesOf } from "./rules.js";
import { isAnswer } from "./source.js";

/**
 * Decides what a tap on a tile means, by the board that the player sees.
 *
 * @param {State} state
 * @param {number} id
 * @param {number} now the room's time
 * @param {RoundPack} [pack]
 * @returns {Move | null}
 */
export function moveFor(state, id, now, pack) {
  const me = racerOf(state.room, state.you);
  if (!me || !rulesOf(state.room).mayTap(me, now)) return null;

  const { board, phase, settings, faces } = predict(state);
  const a = tileOf(board, state.selected);
  const b = tileOf(board, id);
  if (phase !== "playing" || !board || !b) return null;
  if (a === b) return { type: "selected", tile: null };
  // From one question to another, or one answer to another, is a change of mind, and no guess.
  const isGuess = a && faces && pack && isAnswer(faces, pack, a) !== isAnswer(faces, pack, b);
  if (a?.kind !== b.kind) return isGuess ? { type: "mistaken", a, b } : { type: "selected", tile: id };

  const path = findPath(board, settings.ring, a, b);
  // With words, the next tap would count as a wrong guess if a blocked tile stayed selected.
  const letsGo = Boolean(pack && faces?.wide);
  return path
    ? { type: "claimed", claim: { a: a.id, b: b.id }, a, b, path }
    : { type: "blocked", a, b, letsGo };
}
