/** @import {Cell} from "../game/protocol.js" */

/** A board whose cells would be narrower than this scrolls instead, with cells of a comfortable size. */
const SMALLEST = 24;
const SCROLLING = 38;
const LARGEST = 88;
/** About what the scores take of the window's height. */
const BAR = 56;
/** How far a cell may be from square, as its height over its width. */
const TALLEST = 1.18;
const SQUATTEST = 0.96;

/**
 * How a board sits on the screen. Sizes are in pixels.
 *
 * @typedef {object} Layout
 * @property {boolean} turned the board's rows run down the screen
 * @property {number} across cells from left to right
 * @property {number} down cells from top to bottom
 * @property {number} width of a cell
 * @property {number} height of a cell
 * @property {number} gutter the margin round the tiles, where a line goes round the outside
 * @property {boolean} scrolls
 */

/**
 * Gives a board the biggest tiles that the space allows, turning it if that helps.
 *
 * @param {{rows: number, cols: number}} board
 * @param {{width: number, height: number}} space
 * @returns {Layout}
 */
export function layOut({ rows, cols }, space) {
  const gutter = Math.min(space.width, space.height) < 500 ? 12 : 22;

  /** @type {(across: number, down: number, turned: boolean) => Layout} */
  const fit = (across, down, turned) => {
    const widest = Math.min((space.width - 2 * gutter) / across, LARGEST);
    const tallest = (space.height - 2 * gutter) / down;
    const width = Math.floor(Math.min(widest, tallest / SQUATTEST));
    const height = Math.floor(Math.min(tallest, width * TALLEST));
    return { turned, across, down, width, height, gutter, scrolls: false };
  };

  const flat = fit(cols, rows, false);
  const turned = fit(rows, cols, true);
  const best = turned.width > flat.width ? turned : flat;
  if (Math.min(best.width, best.height) >= SMALLEST) return best;

  // Scrolling one way is far easier than two, so fill the width if that leaves the tiles big enough.
  const filling = Math.floor((space.width - 2 * gutter) / best.across);
  const size = filling >= SMALLEST ? Math.min(filling, SCROLLING) : SCROLLING;
  return { ...best, width: size, height: size, scrolls: true };
}

/**
 * Whether a board of this size would be turned in this window, for what is said of it before it is dealt.
 *
 * @param {{rows: number, cols: number}} size
 */
export const turnsHere = (size) => layOut(size, { width: innerWidth, height: innerHeight - BAR }).turned;

/**
 * Where a cell is on the screen, in cells from the top left tile.
 *
 * @param {Layout} layout
 * @param {Cell} cell
 */
export function placeOf({ turned }, [row, col]) {
  return turned ? { x: row - 1, y: col - 1 } : { x: col - 1, y: row - 1 };
}

/**
 * The middle of a cell, in pixels from the corner of the top left tile. The ring's cells are in the gutter.
 *
 * @param {Layout} layout
 * @param {Cell} cell
 */
export function centreOf(layout, cell) {
  const { across, down, width, height, gutter } = layout;
  const { x, y } = placeOf(layout, cell);
  /** @type {(index: number, count: number, size: number) => number} */
  const along = (index, count, size) =>
    Math.max(-gutter / 2, Math.min((index + 0.5) * size, count * size + gutter / 2));
  return { x: along(x, across, width), y: along(y, down, height) };
}
