/** @import {Outline} from "./drawing.js" */
import { fill, h, setVars } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { hasTile } from "./drawing.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * A grid to draw on, by finger, mouse or keyboard. A stroke does to every cell what it did to its first.
 *
 * @param {(row: number, col: number, tile: boolean, begins: boolean) => void} paint
 */
export function mapCanvas(paint) {
  const el = h("div", { class: "map-canvas", role: "application", "aria-label": t("map.canvas") });
  /** @type {Outline} */
  let outline = [""];
  /** @type {HTMLElement[]} */
  let cells = [];
  let cursor = { row: 0, col: 0 };
  /** @type {{tile: boolean, x: number, y: number} | undefined} */
  let stroke;

  /** @type {(row: number, col: number, focus: boolean) => void} */
  function moveTo(row, col, focus) {
    const cols = outline[0].length;
    cells[cursor.row * cols + cursor.col]?.setAttribute("tabindex", "-1");
    cursor = {
      row: Math.max(0, Math.min(row, outline.length - 1)),
      col: Math.max(0, Math.min(col, cols - 1)),
    };
    const cell = cells[cursor.row * cols + cursor.col];
    cell.tabIndex = 0;
    if (focus) cell.focus();
  }

  /** @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const { x, y, width, height } = el.getBoundingClientRect();
    return { x: ((clientX - x) / width) * outline[0].length, y: ((clientY - y) / height) * outline.length };
  }

  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const { x, y } = placeOf(event);
    moveTo(Math.floor(y), Math.floor(x), false);
    stroke = { tile: !hasTile(outline, cursor.row, cursor.col), x, y };
    el.setPointerCapture(event.pointerId);
    paint(cursor.row, cursor.col, stroke.tile, true);
  });
  el.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    // A quick finger skips cells.
    const { x, y } = placeOf(event);
    const steps = Math.ceil(2 * Math.hypot(x - stroke.x, y - stroke.y));
    for (let i = 1; i <= steps; i++)
      paint(
        Math.floor(stroke.y + ((y - stroke.y) * i) / steps),
        Math.floor(stroke.x + ((x - stroke.x) * i) / steps),
        stroke.tile,
        false,
      );
    Object.assign(stroke, { x, y });
  });
  el.addEventListener("lostpointercapture", () => {
    stroke = undefined;
  });
  el.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const tile = hasTile(outline, cursor.row, cursor.col);
    moveTo(cursor.row + step[0], cursor.col + step[1], true);
    if (event.shiftKey) paint(cursor.row, cursor.col, tile, true);
  });

  /** @type {(row: number, col: number) => HTMLElement} */
  function cellAt(row, col) {
    const cell = h("button", {
      type: "button",
      tabindex: -1,
      "aria-label": t("map.cell", { row: row + 1, col: col + 1 }),
    });
    // A key's click, or a screen reader's, comes with no press.
    cell.addEventListener(
      "click",
      ({ detail }) => detail === 0 && paint(row, col, !hasTile(outline, row, col), true),
    );
    return cell;
  }

  return {
    el,
    /** @param {Outline} next */
    draw(next) {
      const [rows, cols] = [next.length, next[0].length];
      const resized = rows !== outline.length || cols !== outline[0].length;
      outline = next;
      if (resized) {
        cells = next.flatMap((line, row) => Array.from(line, (_, col) => cellAt(row, col)));
        fill(setVars(el, { rows, cols }), cells);
        moveTo(cursor.row, cursor.col, false);
      }
      for (const [i, mark] of [...next.join("")].entries())
        if (cells[i].getAttribute("aria-pressed") !== String(mark === "#"))
          cells[i].setAttribute("aria-pressed", String(mark === "#"));
    },
  };
}
