// What the map editor does to an outline: a string for each row, with "#" for a tile and "." for none.

/** @typedef {string[]} Outline */

export const [SHORTEST_SIDE, LONGEST_SIDE] = [4, 30];

/** @type {(rows: number, cols: number, has: (row: number, col: number) => boolean) => Outline} */
export const outlineOf = (rows, cols, has) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (has(row, col) ? "#" : ".")).join(""),
  );

/** @type {(outline: Outline, row: number, col: number) => boolean} */
export const hasTile = (outline, row, col) => outline[row]?.[col] === "#";

/** @type {(outline: Outline, row: number, col: number, tile: boolean, mirrored?: boolean) => Outline} */
export function painted(outline, row, col, tile, mirrored) {
  const cols = outline[0].length;
  return outlineOf(outline.length, cols, (r, c) =>
    r === row && (c === col || (mirrored && c === cols - 1 - col)) ? tile : hasTile(outline, r, c),
  );
}

/** @type {(outline: Outline, rows: number, cols: number) => Outline} with the drawing kept in the middle */
export function resized(outline, rows, cols) {
  const [down, across] = [
    Math.trunc((rows - outline.length) / 2),
    Math.trunc((cols - outline[0].length) / 2),
  ];
  return outlineOf(rows, cols, (row, col) => hasTile(outline, row - down, col - across));
}

/** @type {(outline: Outline) => {row: number, col: number}[]} */
const cellsOf = (outline) => outline.flatMap((line, row) => Array.from(line, (_, col) => ({ row, col })));

/**
 * Cuts off the empty margins. A square stays one, so that no screen turns the picture on its side.
 *
 * @param {Outline} outline
 */
export function trimmed(outline) {
  const tiles = cellsOf(outline).filter(({ row, col }) => hasTile(outline, row, col));
  const [rows, cols] = [tiles.map(({ row }) => row), tiles.map(({ col }) => col)];
  const cut = outline
    .slice(Math.min(...rows), Math.max(...rows) + 1)
    .map((line) => line.slice(Math.min(...cols), Math.max(...cols) + 1));
  const side = Math.max(cut.length, cut[0].length);
  return outline.length === outline[0].length ? resized(cut, side, side) : cut;
}

/**
 * Adds or removes the one tile that shows least: one that is unlike its neighbours, or on the axis of a symmetry.
 *
 * @param {Outline} outline
 */
export function mended(outline) {
  const last = outline[0].length - 1;
  /** @param {{row: number, col: number}} cell */
  function merit({ row, col }) {
    const tile = hasTile(outline, row, col);
    const around = [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ];
    const unlike = around.filter(([r, c]) => hasTile(outline, r, c) !== tile).length;
    const keepsSymmetry = 2 * col === last || hasTile(outline, row, last - col) !== tile;
    return unlike + (unlike > 0 && keepsSymmetry ? 2.5 : 0) + (tile ? 0 : 0.1);
  }
  const { row, col } = cellsOf(outline).reduce((best, cell) => (merit(cell) > merit(best) ? cell : best));
  return painted(outline, row, col, !hasTile(outline, row, col));
}

/** @type {(outline: Outline) => Outline} mended, if a tile would be left over */
export const evened = (outline) =>
  cellsOf(outline).filter(({ row, col }) => hasTile(outline, row, col)).length % 2
    ? mended(outline)
    : outline;
