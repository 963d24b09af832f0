/** @import {Board, Cell, Tile} from "./protocol.js" */

/**
 * Finds the line that makes two tiles a pair, as its ends and corners. It is the one the server would
 * choose: the fewest turns, then the least length, then the first corner that comes first in reading order.
 *
 * @param {Board} board
 * @param {boolean} ring whether the line may run just outside the board
 * @param {Tile} a
 * @param {Tile} b
 * @returns {Cell[] | null}
 */
export function findPath(board, ring, a, b) {
  if (a.id === b.id || a.kind !== b.kind) return null;

  /** @type {(row: number, col: number) => number} */
  const index = (row, col) => row * (board.cols + 2) + col;
  const others = board.tiles.filter((tile) => tile.id !== a.id && tile.id !== b.id);
  const occupied = new Set(others.map((tile) => index(tile.row, tile.col)));

  /** @type {(from: Cell, to: Cell) => boolean} */
  const isClear = ([row1, col1], [row2, col2]) => {
    for (let row = Math.min(row1, row2); row <= Math.max(row1, row2); row++) {
      for (let col = Math.min(col1, col2); col <= Math.max(col1, col2); col++) {
        if (occupied.has(index(row, col))) return false;
      }
    }
    return true;
  };

  const open = candidates(board, ring, a, b).filter((path) =>
    path.slice(1).every((cell, i) => isClear(path[i], cell)),
  );
  return open.sort(byPreference)[0] ?? null;
}

/**
 * A line of at most two turns goes out to some row or column, along it, and back in. So there are only
 * rows + cols lines to try, and the straighter ones are those whose way out or in has no length.
 *
 * @param {Board} board
 * @param {boolean} ring
 * @param {Tile} a
 * @param {Tile} b
 */
function candidates({ rows, cols }, ring, a, b) {
  /** @type {(first: Cell, second: Cell) => Cell[]} */
  const via = (first, second) => withoutRepeats([[a.row, a.col], first, second, [b.row, b.col]]);
  const margin = ring ? 1 : 0;
  const paths = [];
  if (a.col !== b.col) {
    for (let row = 1 - margin; row <= rows + margin; row++) paths.push(via([row, a.col], [row, b.col]));
  }
  if (a.row !== b.row) {
    for (let col = 1 - margin; col <= cols + margin; col++) paths.push(via([a.row, col], [b.row, col]));
  }
  return paths;
}

/** @type {(path: Cell[]) => Cell[]} */
const withoutRepeats = (path) => path.filter((cell, i) => i === 0 || distance(path[i - 1], cell) > 0);

/** @type {(from: Cell, to: Cell) => number} */
const distance = (from, to) => Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);

/** @type {(path: Cell[]) => number} */
const length = (path) => path.slice(1).reduce((sum, cell, i) => sum + distance(path[i], cell), 0);

/** @type {(p: Cell[], q: Cell[]) => number} */
const byPreference = (p, q) =>
  p.length - q.length || length(p) - length(q) || p[1][0] - q[1][0] || p[1][1] - q[1][1];
