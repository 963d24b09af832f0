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
/** Words need a cell that is so many times as wide as a drawing does. */
export const WORDS_NEED = 2;
const [WIDEST, TALLEST_WITH_WORDS, SQUATTEST_WITH_WORDS] = [300, 130, 0.3];

/** @typedef {{rows: number, cols: number, wide?: boolean}} Size `wide` if its tiles have words */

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
 * @property {boolean} wide its tiles have words
 * @property {boolean} cramped the whole board fits only with tiles that are too small to play
 */

/**
 * Gives a board the biggest tiles that the space allows, turning it if that helps.
 *
 * @param {Size} board
 * @param {{width: number, height: number}} space
 * @param {boolean} [turn] settles whether it is turned
 * @returns {Layout}
 */
export function layOut({ rows, cols, wide = false }, space, turn) {
  const gutter = Math.min(space.width, space.height) < 500 ? 12 : 22;

  /** @type {(across: number, down: number, turned: boolean) => Layout} */
  const fit = (across, down, turned) => {
    const widest = Math.min((space.width - 2 * gutter) / across, wide ? WIDEST : LARGEST);
    const tallest = Math.min((space.height - 2 * gutter) / down, TALLEST_WITH_WORDS);
    const width = Math.floor(Math.min(widest, tallest / (wide ? SQUATTEST_WITH_WORDS : SQUATTEST)));
    const height = Math.floor(Math.min(tallest, width * TALLEST));
    const cramped = sizeOf({ width, height, wide }) < SMALLEST;
    return { turned, across, down, width, height, gutter, wide, cramped };
  };

  const flat = fit(cols, rows, false);
  const turned = fit(rows, cols, true);
  return (turn ?? (wide ? sizeOf(turned) > sizeOf(flat) : turned.width > flat.width)) ? turned : flat;
}

/** @type {(cell: Pick<Layout, "width" | "height" | "wide">) => number} the side of a square cell that would be as easy to play */
const sizeOf = ({ width, height, wide }) => Math.min(wide ? width / WORDS_NEED : width, height);

/** @type {(layout: Layout) => boolean} whether a finger would often miss the tiles, or they would be hard to read */
export const isSmall = (layout) => sizeOf(layout) < COMFORTABLE;

/** @type {(layout: Layout) => boolean} whether they are small, and this device has a touch screen */
export const isFiddly = (layout) => isSmall(layout) && matchMedia("(any-pointer: coarse)").matches;

/**
 * Whether a board of this size would be turned in this window, for what is said of it before it is dealt.
 *
 * @param {Size} size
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
