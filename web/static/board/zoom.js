// Zooming a board whose tiles are small for its screen. Panning is the browser's own scrolling, for its momentum.

/** @import {Layout} from "./layout.js" */
import { button, enable, iconButton } from "../ui/controls.js";
import { h, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { WORDS_NEED } from "./layout.js";
import "./zoom.css";

/** The widest that a cell can be made, in pixels. */
const CLOSEST = 64;
const STEP = 1.3;
/** The most of the view that a hinted pair may span. */
const FILL = 0.88;
/** How far the fingers of two taps may slide, in pixels. */
const SLOP = 10;

/** @typedef {{x: number, y: number}} Point on the screen */

/**
 * @param {HTMLElement} viewport scrolls
 * @param {HTMLElement} mat lies in it
 * @param {object} board
 * @param {() => void} board.refit lays the board out again, through `magnify`
 * @param {() => void} board.pinched is told that two fingers have moved, and so were not tapping
 * @param {number} [wanted] the width of a cell, which is unknown until the player has zoomed
 */
export function zoomer(viewport, mat, { refit, pinched }, wanted) {
  let size = 0;
  let furthest = 0;
  let closest = CLOSEST;
  const within = (/** @type {number} */ width) => Math.max(furthest, Math.min(width, closest));

  /**
   * Changes the size, and brings the part of the board that was under one point to another.
   *
   * @type {(factor: number, from?: Point, to?: Point) => void}
   */
  function zoom(factor, from = middleOf(viewport), to = from) {
    // The margin round the tiles doesn't grow with them.
    const tiles = /** @type {Element} */ (mat.querySelector(".tiles"));
    const before = tiles.getBoundingClientRect();
    wanted = within(size * factor);
    refit();
    const after = tiles.getBoundingClientRect();
    viewport.scrollBy(
      after.x + ((from.x - before.x) / before.width) * after.width - to.x,
      after.y + ((from.y - before.y) / before.height) * after.height - to.y,
    );
  }

  /** @type {(label: string, strokes: string, factor: number) => HTMLElement} */
  function lens(label, strokes, factor) {
    const glass = svg("path", { d: `M3.5 10.5a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 5 5M7.5 10.5h6${strokes}` });
    const picture = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, glass);
    return iconButton(picture, label, () => zoom(factor));
  }
  const closer = lens(t("zoom.in"), "m-3-3v6", STEP);
  const further = lens(t("zoom.out"), "", 1 / STEP);
  const whole = button("quiet", t("zoom.whole"), () => zoom(0));
  const bar = h(
    "div",
    { class: "zoom-bar" },
    h("span", { class: "clipped" }, t("zoom.how")),
    whole,
    further,
    closer,
  );

  /** @type {{from: Point, to: Point, spread: number, factor: number} | null} */
  let pinch = null;

  /** @param {TouchEvent} event */
  function onTouch(event) {
    if (event.touches.length === 2 && bar.offsetParent) {
      if (event.cancelable) event.preventDefault();
      const [p, q] = event.touches;
      const to = { x: (p.clientX + q.clientX) / 2, y: (p.clientY + q.clientY) / 2 };
      const spread = Math.max(1, Math.hypot(p.clientX - q.clientX, p.clientY - q.clientY));
      if (!pinch) {
        const { x, y } = mat.getBoundingClientRect();
        mat.style.transformOrigin = `${to.x - x}px ${to.y - y}px`;
        pinch = { from: to, to, spread, factor: 1 };
      }
      if (Math.abs(spread - pinch.spread) + Math.hypot(to.x - pinch.from.x, to.y - pinch.from.y) > SLOP)
        pinched();
      pinch.to = to;
      pinch.factor = within((size * spread) / pinch.spread) / size;
      // Until the fingers lift it is only a picture that is stretched: a layout takes longer than a frame.
      mat.style.transform = `translate(${to.x - pinch.from.x}px, ${to.y - pinch.from.y}px) scale(${pinch.factor})`;
    } else if (pinch) {
      mat.style.transform = "";
      zoom(pinch.factor, pinch.from, pinch.to);
      pinch = null;
    }
  }
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    viewport.addEventListener(type, onTouch, { passive: false });
  }

  // A trackpad's pinch arrives as the wheel, with Control.
  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (!event.ctrlKey || !bar.offsetParent) return;
    event.preventDefault();
    zoom(Math.max(1 / STEP, Math.min(Math.exp(-event.deltaY / 100), STEP)), event);
  }
  viewport.addEventListener("wheel", onWheel, { passive: false });
  viewport.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, target } = event;
    // These pan, and are kept from the page's shortcuts.
    if (target === viewport && key.startsWith("Arrow") && Math.round(size) > furthest)
      event.stopPropagation();
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[key];
    if (factor && bar.offsetParent && !ctrlKey && !metaKey)
      zoom(factor, middleOf(/** @type {Element} */ (target).closest(".tile") ?? viewport));
  });

  viewport.after(bar);
  return {
    wanted: () => wanted,

    /** @param {Element[]} tiles are brought into view together, from further away if need be */
    reveal(tiles) {
      const seen = viewport.getBoundingClientRect();
      const boxes = tiles.map((tile) => tile.getBoundingClientRect());
      const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
      const right = Math.max(...boxes.map((box) => box.right));
      const bottom = Math.max(...boxes.map((box) => box.bottom));
      if (left >= seen.left && right <= seen.right && top >= seen.top && bottom <= seen.bottom) return;
      const factor = Math.min(1, (FILL * seen.width) / (right - left), (FILL * seen.height) / (bottom - top));
      zoom(factor, { x: (left + right) / 2, y: (top + bottom) / 2 }, middleOf(viewport));
    },

    /**
     * Brings the layout that shows the whole board to the size that is wanted. Until the player zooms, that is
     * `first`, or the whole if its cells are wider.
     *
     * @type {(fitted: Layout, first: number) => Layout}
     */
    magnify(fitted, first) {
      furthest = fitted.width;
      const stretch = fitted.wide ? WORDS_NEED : 1;
      closest = CLOSEST * stretch;
      size = within(wanted ?? first * stretch);
      const width = Math.round(size);
      enable(closer, width !== closest);
      for (const el of [further, whole]) enable(el, width !== furthest);
      return width === furthest
        ? fitted
        : {
            ...fitted,
            width,
            height: fitted.wide ? Math.max(fitted.height, Math.round(width / stretch)) : width,
          };
    },
  };
}

/** @param {Element} el */
function middleOf(el) {
  const { x, y, width, height } = el.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
