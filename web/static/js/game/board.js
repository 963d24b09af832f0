/** @import {Board, Tile} from "./protocol.js" */

/** @type {(board: Board | null, id: number | null) => Tile | undefined} */
export const tileOf = (board, id) => board?.tiles.find((tile) => tile.id === id);

/** @type {(board: Board, pair: {a: number, b: number}) => Board} */
export const withoutPair = (board, { a, b }) => ({
  ...board,
  tiles: board.tiles.filter((tile) => tile.id !== a && tile.id !== b),
});

/**
 * Makes a board from rows of kinds, where 0 is an empty cell. Ids count the cells in reading order, from 1.
 *
 * @param {number[][]} kinds
 * @returns {Board}
 */
export function boardOf(kinds) {
  const cols = kinds[0].length;
  const cells = kinds.flatMap((line, r) =>
    line.map((kind, c) => ({ id: r * cols + c + 1, kind, row: r + 1, col: c + 1 })),
  );
  return { rows: kinds.length, cols, tiles: cells.filter((tile) => tile.kind !== 0) };
}
