// What is drawn over the tiles for a moment. None of it takes input, so nothing waits for it.

/** @import {Cell, Tile} from "../game/protocol.js" */
/** @import {Look} from "../ui/art.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Layout} from "./layout.js" */
import { icon, paintOf } from "../ui/art.js";
import { markedPortrait, portrait } from "../ui/avatar.js";
import { h, setVars, svg } from "../ui/dom.js";
import { isSlow } from "../ui/pace.js";
import { announce } from "../ui/toast.js";
import { centreOf, placeOf } from "./layout.js";
import "./effects.css";

/** Longer than any of their animations. A timer clears them, because animations stop in a hidden tab. */
const LIFE_MS = 1800;
/** On a slow device a line or a streak doesn't fade, and goes after this long. */
const STILL_MS = 450;
const lifeOfMark = () => (isSlow() ? STILL_MS : LIFE_MS);
/** On a larger board a rival's burst is too small to enjoy, and takes time that my taps need. */
const MOST_CELLS_TO_BURST = 300;

/**
 * @typedef {object} Pair
 * @property {Tile[]} tiles
 * @property {Cell[]} path
 * @property {Look} by the player who took it
 * @property {boolean} mine
 */

/**
 * @param {() => Layout | undefined} currentLayout
 * @param {HTMLElement} viewport shows all of the board, or the part that it has been zoomed to
 * @param {(tile: Tile) => HTMLElement} bodyOf
 */
export function effectsLayer(currentLayout, viewport, bodyOf) {
  const lines = h("div");
  const marks = h("div");
  const reasons = h("div");

  /** @type {(parent: Element, make: (layout: Layout) => Element, life?: number) => void} */
  const flash = (parent, make, life = LIFE_MS) => {
    const layout = currentLayout();
    if (!layout || document.hidden) return;
    const effect = parent.appendChild(make(layout));
    // Going in the frame that ends its animation saves the browser another.
    effect.addEventListener("animationend", ({ target }) => target === effect && effect.remove());
    setTimeout(() => effect.remove(), life);
  };

  /** @type {(tile: Tile, el: HTMLElement, life?: number) => void} */
  const showOn = ({ row, col }, el, life) =>
    flash(marks, (layout) => setVars(el, placeOf(layout, [row, col])), life);

  /**
   * Words over a row, or under it if that is where there is room. They lean towards the middle by as much as
   * their column is off it, and so never leave the screen.
   *
   * @type {(layout: Layout, x: number, over: number, under: number, words: Child[]) => HTMLElement}
   */
  function callout({ across, down, width, height }, x, over, under, words) {
    const { scrollLeft, scrollTop, clientWidth } = viewport;
    const seen = Math.min(clientWidth / width, across);
    const lean = Math.max(0, Math.min((x + 0.5 - scrollLeft / width) / seen, 1));
    const below = over * height - scrollTop < height;
    const y = below ? Math.min(under + 1, down - 0.5) : over;
    return setVars(h("span", { class: "callout" }, words), { x: x + 0.5, y, lean, below: Number(below) });
  }

  return {
    el: h("div", { class: "effects", "aria-hidden": "true" }, lines, marks, reasons),

    /** @param {Pair} pair */
    showPair(pair) {
      if (pair.mine) reasons.replaceChildren();
      const { across = 0, down = 0 } = currentLayout() ?? {};
      const brief = isSlow() || (!pair.mine && across * down > MOST_CELLS_TO_BURST);
      flash(lines, (layout) => line(layout, pair, brief), lifeOfMark());
      if (!brief)
        for (const tile of pair.tiles) flash(marks, (layout) => ghost(layout, tile, pair, bodyOf(tile)));
    },

    /** @type {(tile: Tile, by: Look, words: Child[]) => void} */
    callOut({ row, col }, by, words) {
      announce(h("p", {}, words).textContent);
      flash(marks, (layout) => {
        const { x, y } = placeOf(layout, [row, col]);
        return callout(layout, x, y, y, [portrait(by), h("span", { class: "clipped" }, words)]);
      });
    },

    callout,

    /** @param {(layout: Layout) => Element} draw why a pair is blocked, in place of the last reason */
    showReason(draw) {
      reasons.replaceChildren();
      flash(reasons, draw);
    },

    showOn,

    /**
     * It is drawn in the cell that has just been emptied, so as to hide no tile.
     *
     * @type {(tile: Tile, streak: number) => void}
     */
    showStreak(tile, streak) {
      const flame = h(
        "span",
        { class: "streak" },
        h("span", {}, icon("flame")),
        h("strong", { class: streak > 9 && "two-digits" }, streak),
      );
      showOn(tile, flame, lifeOfMark());
    },

    /** @param {Look} [look] whose colour to light the board's edge in */
    showRim(look) {
      if (isSlow()) return;
      flash(marks, () => h("span", { class: "rim", ...(look && paintOf(look)) }));
    },

    clear() {
      lines.replaceChildren();
      marks.replaceChildren();
      reasons.replaceChildren();
    },
  };
}

/**
 * A brief line has no ghosts, and so a rival's carries the portrait itself.
 *
 * @type {(layout: Layout, pair: Pair, brief: boolean) => Element}
 */
function line(layout, { path, by, mine }, brief) {
  return h(
    "div",
    { class: mine ? "line mine" : "line", ...paintOf(by) },
    strokes(layout, path, "line"),
    brief && !mine && setVars(markedPortrait(by), centreOf(layout, path[path.length - 1])),
  );
}

/** @type {(layout: Layout, path: Cell[], name: string) => Element} */
export function strokes(layout, path, name) {
  const points = path.map((cell) => centreOf(layout, cell)).map(({ x, y }) => `${x},${y}`);
  const stroke = (/** @type {string} */ part) =>
    svg("polyline", { class: `${name}-${part}`, points: points.join(" ") });
  return svg("svg", { class: "strokes" }, stroke("casing"), stroke("core"));
}

/**
 * A tile that has gone, bursting. A rival's leaves their portrait in the empty cell, to say who was here.
 *
 * @type {(layout: Layout, tile: Tile, pair: Pair, body: HTMLElement) => Element}
 */
function ghost(layout, { row, col }, { by, mine }, body) {
  const el = h(
    "span",
    { class: mine ? "ghost mine" : "ghost", ...paintOf(by) },
    body,
    h("span", { class: "burst" }),
    !mine && markedPortrait(by),
  );
  return setVars(el, placeOf(layout, [row, col]));
}
