/** @import {Outline} from "./drawing.js" */
import { h } from "../ui/dom.js";
import { evened, LONGEST_SIDE, outlineOf } from "./drawing.js";

/** In cells: how wide a letter must be to be read, and a Chinese character. */
const [LETTER, CHARACTER] = [6, 15];
/** Each cell is judged by so many pixels a side. */
const GRAIN = 8;
const LEAST_INK = 0.4;

/**
 * Draws a few characters as a square outline with an even number of tiles. More than two go on two lines.
 *
 * @param {string[]} characters
 * @returns {Outline}
 */
export function lettered(characters) {
  const perLine = characters.length > 2 ? Math.ceil(characters.length / 2) : characters.length;
  const lines = Math.ceil(characters.length / perLine);
  const isDense = characters.some((one) => /[\u2e80-\u9fff\uac00-\ud7af]/.test(one));
  const side = Math.min(
    Math.max(perLine * (isDense ? CHARACTER : LETTER + 1) - (isDense ? 0 : 1), 9),
    LONGEST_SIDE,
  );

  const size = side * GRAIN;
  const pen = /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width: size, height: size }).getContext("2d")
  );
  pen.font = `${isDense ? 500 : 800} 100px sans-serif`;
  // Each character has a box of whole cells, with one between, so that strokes don't run together.
  const width = Math.floor((side + 1) / perLine) - 1;
  const height = Math.min(Math.floor((side + 1) / lines) - 1, isDense ? width : Math.round(1.6 * width));
  const top = Math.floor((side - lines * (height + 1) + 1) / 2);
  const tallest = Math.max(...characters.map((one) => inkOf(pen, one).height));
  for (const [i, one] of characters.entries()) {
    const ink = inkOf(pen, one);
    const down = (height * GRAIN) / tallest;
    const across = Math.min((width * GRAIN) / ink.width, 1.2 * down);
    const x = ((i % perLine) * (width + 1) + width / 2) * GRAIN;
    const bottom = (top + Math.floor(i / perLine) * (height + 1) + height) * GRAIN;
    pen.setTransform(across, 0, 0, down, x, bottom);
    pen.fillText(one, ink.left - ink.width / 2, -ink.below);
  }

  const outline = outlineOf(side, side, (row, col) => {
    const { data } = pen.getImageData(col * GRAIN, row * GRAIN, GRAIN, GRAIN);
    return (
      data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value : sum), 0) > LEAST_INK * 255 * GRAIN ** 2
    );
  });
  return evened(outline);
}

/** @type {(pen: CanvasRenderingContext2D, text: string) => {left: number, below: number, width: number, height: number}} */
function inkOf(pen, text) {
  const box = pen.measureText(text);
  const [left, below] = [box.actualBoundingBoxLeft, box.actualBoundingBoxDescent];
  return {
    left,
    below,
    width: Math.max(1, left + box.actualBoundingBoxRight),
    height: Math.max(1, below + box.actualBoundingBoxAscent),
  };
}
