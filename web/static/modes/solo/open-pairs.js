/** @import {Board, Tile} from "../../game/protocol.js" */

const TURNS = 2;

/**
 * Counts the pairs that can be joined now. It looks outward once from each tile, since asking for a path
 * between every two of a kind would take a large board several frames.
 *
 * @param {Board} board
 * @param {boolean} ring
 */
export function countOpenPairs({ rows, cols, tiles }, ring) {
  const margin = ring ? 1 : 0;
  /** @type {(Tile | undefined)[][]} */
  const grid = Array.from({ length: rows + 2 }, () => Array(cols + 2));
  for (const tile of tiles) grid[tile.row][tile.col] = tile;

  /** @type {(row: number, col: number) => boolean} */
  const inside = (row, col) =>
    row >= 1 - margin && row <= rows + margin && col >= 1 - margin && col <= cols + margin;

  /** @param {Tile} from */
  function partners(from) {
    const found = new Set();
    /** @type {(row: number, col: number, down: number, across: number, turns: number) => void} */
    function look(row, col, down, across, turns) {
      for (let r = row + down, c = col + across; inside(r, c); r += down, c += across) {
        const tile = grid[r][c];
        if (tile?.kind === from.kind && tile.id > from.id) found.add(tile);
        if (tile) return;
        if (turns === TURNS) continue;
        look(r, c, across, down, turns + 1);
        look(r, c, -across, -down, turns + 1);
      }
    }
    for (const way of [1, -1]) {
      look(from.row, from.col, way, 0, 0);
      look(from.row, from.col, 0, way, 0);
    }
    return found.size;
  }

  return tiles.reduce((sum, tile) => sum + partners(tile), 0);
}
