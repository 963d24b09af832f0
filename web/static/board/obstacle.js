// Why two tiles of one kind are no pair.

/** @import {Board, Cell, Tile} from "../game/protocol.js" */

/** A line with more turns than this is a maze, and explains less than the tiles in the way do. */
const MOST_TURNS_SHOWN = 4;
const WAYS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/**
 * The line that comes nearest to joining them: a clear one with too many turns if there is one, and otherwise
 * the one of at most two turns that crosses the fewest tiles.
 *
 * @param {Board} board
 * @param {boolean} ring
 * @param {Tile} a
 * @param {Tile} b
 * @returns {{path: Cell[], blockers: Cell[]}}
 */
export function obstacle({ rows, cols, tiles }, ring, a, b) {
  const margin = ring ? 1 : 0;
  const index = (/** @type {Cell} */ [row, col]) => row * (cols + 2) + col;
  const taken = new Set(tiles.map(({ row, col }) => index([row, col])));
  const isInside = (/** @type {Cell} */ [row, col]) =>
    row > -margin && col > -margin && row <= rows + margin && col <= cols + margin;

  /**
   * Spreads out a turn at a time, keeping the cheapest line to each cell. Crossing a tile costs more than any
   * length does.
   *
   * @type {(turns: number, crossing: boolean) => {path: Cell[], blockers: Cell[]} | undefined}
   */
  function search(turns, crossing) {
    /** @type {{path: Cell[], blockers: Cell[], cost: number}[]} */
    let lines = [{ path: [[a.row, a.col]], blockers: [], cost: 0 }];
    const goal = index([b.row, b.col]);
    const best = new Map([[index([a.row, a.col]), lines[0]]]);
    for (let turn = 0; turn <= turns && (crossing || !best.has(goal)); turn++) {
      const reached = new Map();
      for (const line of lines) {
        for (const [down, across] of WAYS) {
          let { blockers, cost } = line;
          let cell = line.path[turn];
          for (;;) {
            cell = [cell[0] + down, cell[1] + across];
            const at = index(cell);
            const blocked = at !== goal && taken.has(at);
            if (!isInside(cell) || (blocked && !crossing)) break;
            if (blocked) blockers = [...blockers, cell];
            cost += blocked ? 1000 : 1;
            if (cost >= (best.get(at)?.cost ?? Number.POSITIVE_INFINITY)) continue;
            const longer = { path: [...line.path, cell], blockers, cost };
            best.set(at, longer);
            reached.set(at, longer);
          }
        }
      }
      lines = [...reached.values()];
    }
    return best.get(goal);
  }

  const { path = [], blockers = [] } = search(MOST_TURNS_SHOWN, false) ?? search(2, true) ?? {};
  return { path, blockers };
}
