// What is drawn over the tiles for a moment. None of it takes input, so nothing waits for it.

/** @import {Cell, Tile} from "../game/protocol.js" */
/** @import {Look} from "../ui/art.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Layout} from "./layout.js" */
import { badgeOf, drawing, icon, paintOf } from "../ui/art.js";
import { h, setVars, svg } from "../ui/dom.js";
import { centreOf, placeOf } from "./layout.js";
import { tileBody } from "./tile.js";

/** Longer than any of their animations. A timer clears them, because animations stop in a hidden tab. */
const LIFE_MS = 1800;

/**
 * @typedef {object} Pair
 * @property {Tile[]} tiles
 * @property {Cell[]} path
 * @property {Look} by the player who took it
 * @property {boolean} mine
 */

/** @param {() => Layout | undefined} currentLayout */
export function effectsLayer(currentLayout) {
  const lines = svg("svg", { class: "lines" });
  const marks = h("div");

  /** @type {(parent: Element, make: (layout: Layout) => Element) => void} */
  const flash = (parent, make) => {
    const layout = currentLayout();
    if (!layout || document.hidden) return;
    const effect = parent.appendChild(make(layout));
    setTimeout(() => effect.remove(), LIFE_MS);
  };

  return {
    el: h("div", { class: "effects", "aria-hidden": "true" }, lines, marks),

    /** @param {Pair} pair */
    showPair(pair) {
      flash(lines, (layout) => line(layout, pair));
      for (const tile of pair.tiles) flash(marks, (layout) => ghost(layout, tile, pair));
    },

    /** @type {(tile: Tile, by: Look, words: Child[]) => void} */
    callOut(tile, by, words) {
      flash(marks, (layout) => callout(layout, tile, by, words));
    },

    /**
     * It is drawn in the cell that has just been emptied, so as to hide no tile.
     *
     * @type {(tile: Tile, streak: number) => void}
     */
    showStreak({ row, col }, streak) {
      const el = h("span", { class: "streak" }, icon("flame"), h("strong", {}, streak));
      flash(marks, (layout) => setVars(el, placeOf(layout, [row, col])));
    },

    clear() {
      lines.replaceChildren();
      marks.replaceChildren();
    },
  };
}

/** @type {(layout: Layout, pair: Pair) => Element} */
function line(layout, { path, by, mine }) {
  const points = path.map((cell) => centreOf(layout, cell)).map(({ x, y }) => `${x},${y}`);
  const stroke = (/** @type {string} */ part) => svg("polyline", { class: part, points: points.join(" ") });
  return svg(
    "g",
    { class: mine ? "line mine" : "line", ...paintOf(by) },
    stroke("line-casing"),
    stroke("line-core"),
  );
}

/**
 * A tile that has gone, bursting. A rival's leaves their badge in the empty cell, to say who was here.
 *
 * @type {(layout: Layout, tile: Tile, pair: Pair) => Element}
 */
function ghost(layout, { kind, row, col }, { by, mine }) {
  const el = h(
    "span",
    { class: mine ? "ghost mine" : "ghost", ...paintOf(by) },
    tileBody(kind),
    drawing("burst", "burst"),
    !mine && badgeOf(by),
  );
  return setVars(el, placeOf(layout, [row, col]));
}

/** @type {(layout: Layout, tile: Tile, by: Look, words: Child[]) => Element} */
function callout(layout, { row, col }, by, words) {
  const { x, y } = placeOf(layout, [row, col]);
  const el = h("span", { class: "callout" }, badgeOf(by), h("span", { class: "clipped" }, words));
  // It leans towards the middle by as much as its tile is off it, and so never leaves the board.
  return setVars(el, { lean: x / Math.max(1, layout.across - 1), y, below: y === 0 ? 1 : 0 });
}
