// Sizes text to fill a tile. The size is a CSS expression of the cell's, so that zooming needs no script.

/** How much of a cell its text may take. */
const [WIDTH, HEIGHT] = [0.84, 0.72];
const LINE_HEIGHT = 1.15;
const MOST_LINES = 6;
/** In ems, about 14 letters. A longer word is better broken than shrunk until it fits. */
const LONGEST_WHOLE = 8;

/** A line may break after a space or a hyphen, and round a Chinese or Japanese character. */
const PIECES = /[\u2e80-\u9fff][，。！？、]?\s*|[^\s\u2e80-\u9fff-]*[\s-]*/gu;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @type {(text: string) => number} in ems */
function widthOf(text) {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  return ruler.measureText(text).width / 100;
}

/** @type {(widths: number[], most: number) => number} how many lines the pieces take */
function linesWithin(widths, most) {
  let [lines, used] = [1, 0];
  for (const width of widths)
    [lines, used] = used + width > most ? [lines + 1, width] : [lines, used + width];
  return lines;
}

/**
 * The largest of the sizes that fit on one line, on two, and so on.
 *
 * @param {string} text
 */
export function fittedSize(text) {
  // A sum is read at a glance only if it is on one line.
  const pieces = /^[\d\s+×÷=−*/.-]{0,12}$/.test(text) ? [text] : (text.match(PIECES) ?? []);
  const widths = pieces.filter(Boolean).map(widthOf);
  const sizes = [];
  const longest = Math.max(...widths, 0.1);
  let width = longest;
  for (let lines = Math.min(widths.length, MOST_LINES); lines > 0; lines--) {
    while (linesWithin(widths, width) > lines) width *= 1.04;
    const tallest = Math.min(HEIGHT / (lines * LINE_HEIGHT), lines > 1 ? 0.26 : 0.42);
    sizes.push(`min(var(--cell-w) * ${(WIDTH / width).toFixed(4)}, var(--cell-h) * ${tallest.toFixed(4)})`);
  }
  const least = Math.min(0.17, longest <= LONGEST_WHOLE ? WIDTH / longest : 1);
  return `max(min(11px, var(--cell-w) * ${least.toFixed(4)}), ${sizes.join()})`;
}
