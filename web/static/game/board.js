/** @import {Board, Fall, Pair, Tile} from "./protocol.js" */

/** @type {(board: Board | null, id: number | null) => Tile | undefined} */
export const tileOf = (board, id) => board?.tiles.find((tile) => tile.id === id);

/** @type {(board: Board, pair: Pair) => Board} */
export const withoutPair = (board, { a, b }) => ({
  ...board,
  tiles: board.tiles.filter((tile) => tile.id !== a && tile.id !== b),
});

/** @type {(board: Board, moved?: Fall[]) => Board} */
export function afterFalls(board, moved = []) {
  const landings = new Map(moved.map((fall) => [fall.id, fall]));
  const land = (/** @type {Tile} */ tile) =>
    landings.has(tile.id) ? { ...tile, ...landings.get(tile.id) } : tile;
  return { ...board, tiles: board.tiles.map(land) };
}

/** @type {(p: Pair, q: Pair) => boolean} */
export const samePair = (p, q) => (p.a === q.a && p.b === q.b) || (p.a === q.b && p.b === q.a);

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
