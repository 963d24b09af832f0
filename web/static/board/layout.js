/** @import {Cell} from "../game/protocol.js" */

/** A cell smaller than this is too small a target for a finger, by WCAG 2.5.8. */
const SMALLEST = 24;
/** A cell smaller than this can be hit, but only with care. */
const COMFORTABLE = 32;
/** The least that someone who has asked for large tiles is given. */
export const LARGE = 48;
const LARGEST = 104;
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
 * @property {boolean} cramped the whole board fits only with tiles that are too small to play
 */

/**
 * Gives a board the biggest tiles that the space allows, turning it if that helps.
 *
 * @param {{rows: number, cols: number}} board
 * @param {{width: number, height: number}} space
 * @param {boolean} [turn] settles whether it is turned
 * @returns {Layout}
 */
export function layOut({ rows, cols }, space, turn) {
  const gutter = Math.min(space.width, space.height) < 500 ? 12 : 22;

  /** @type {(across: number, down: number, turned: boolean) => Layout} */
  const fit = (across, down, turned) => {
    const widest = Math.min((space.width - 2 * gutter) / across, LARGEST);
    const tallest = (space.height - 2 * gutter) / down;
    const width = Math.floor(Math.min(widest, tallest / SQUATTEST));
    const height = Math.floor(Math.min(tallest, width * TALLEST));
    return { turned, across, down, width, height, gutter, cramped: Math.min(width, height) < SMALLEST };
  };

  const flat = fit(cols, rows, false);
  const turned = fit(rows, cols, true);
  return (turn ?? turned.width > flat.width) ? turned : flat;
}

/** @type {(layout: Layout) => boolean} whether a finger would often miss the tiles */
export const isSmall = ({ width, height }) => Math.min(width, height) < COMFORTABLE;

/** @type {(layout: Layout) => boolean} whether they are small, and this device has a touch screen */
export const isFiddly = (layout) => isSmall(layout) && matchMedia("(any-pointer: coarse)").matches;

/**
 * Whether a board of this size would be turned in this window, for what is said of it before it is dealt.
 *
 * @param {{rows: number, cols: number}} size
 */
export const turnsHere = (size) => layOut(size, spaceHere()).turned;

/** What a race leaves of this window for the board. It follows the three arrangements of race.css. */
function spaceHere() {
  const wide = innerWidth >= 1000 && innerHeight >= 520;
  const rail = Math.round(Math.max(116, Math.min(0.18 * innerWidth, 170)));
  const [across, down] = wide
    ? [328, 32]
    : innerWidth > innerHeight
      ? [rail + 8, 8]
      : [8, innerHeight >= 740 && innerWidth < 1000 ? 100 : 52];
  return { width: Math.max(1, innerWidth - across), height: Math.max(1, innerHeight - down) };
}

/**
 * The space to tell the room of. It is scaled down for someone who wants large tiles, so that the host is warned
 * of a board on which theirs would be smaller.
 *
 * @param {boolean} large
 */
export function spaceWanted(large) {
  const { width, height } = spaceHere();
  const scale = large ? COMFORTABLE / LARGE : 1;
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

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
