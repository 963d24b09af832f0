/** @import {Room, Supplies} from "./protocol.js" */
/** @import {Reducers} from "./rules.js" */

/**
 * The reducers that count a game's hints and shuffles.
 *
 * @param {(room: Room) => Supplies | undefined} of
 * @param {(supplies: Supplies) => Partial<Room>} asField
 * @returns {Reducers}
 */
export function spending(of, asField) {
  /** @type {(room: Room, change: (left: Supplies) => Partial<Supplies>) => Room} */
  const spend = (room, change) => {
    const left = of(room);
    return left ? { ...room, ...asField({ ...left, ...change(left) }) } : room;
  };
  return {
    hinted: (room, { a, b, player }) =>
      spend(room, ({ hints }) => ({ hint: player ? undefined : { a, b }, hints: hints - 1 })),
    // A shuffle that nobody asked for, of a board with no move, is free.
    shuffled: (room, { by }) =>
      spend(room, ({ shuffles }) => ({ hint: undefined, shuffles: shuffles - (by ? 1 : 0) })),
  };
}
