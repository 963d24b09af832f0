/** @import {Room} from "./protocol.js" */
/** @import {State} from "./reducer.js" */
import { tileOf } from "./board.js";
import { apply } from "./room.js";

/**
 * The room to put on the screen: the confirmed one, with my pending claims played on top. Nothing ever has
 * to be rolled back, because a claim that is refused, or has lost a tile to a rival, is just not played.
 *
 * @param {State} state
 * @returns {Room}
 */
export function predict({ room, pending, you }) {
  return pending.reduce((ahead, { a, b }) => {
    if (!tileOf(ahead.board, a) || !tileOf(ahead.board, b)) return ahead;
    return apply(ahead, { type: "matched", player: you, a, b, path: [], seq: 0, at: 0 });
  }, room);
}
