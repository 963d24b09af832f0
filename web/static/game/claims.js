/** @import {Room} from "./protocol.js" */
/** @import {State} from "./reducer.js" */
import { afterFalls, tileOf, withoutPair } from "./board.js";
import { falls } from "./gravity.js";
import { givePair } from "./room.js";

/** @type {WeakMap<State, Room>} every view asks, and gravity on a large board is worth working out once */
const predictions = new WeakMap();

/**
 * The room to put on the screen: the confirmed one, with my pending claims played on top. Nothing ever has
 * to be rolled back, because a claim that is refused, or has lost a tile to a rival, is just not played.
 *
 * @param {State} state
 * @returns {Room}
 */
export function predict(state) {
  const known = predictions.get(state);
  if (known) return known;
  const room = state.pending.reduce((ahead, claim) => {
    // A rival got this pair first, but a photo finish may yet give it to me, so my point stays until the verdict.
    if (claim.rival) return givePair(ahead, state.you);
    if (!ahead.board || !tileOf(ahead.board, claim.a) || !tileOf(ahead.board, claim.b)) return ahead;
    const board = withoutPair(ahead.board, claim);
    return { ...givePair(ahead, state.you), board: afterFalls(board, falls(board, ahead.gravity)) };
  }, state.room);
  predictions.set(state, room);
  return room;
}
