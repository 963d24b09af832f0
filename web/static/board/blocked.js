/** @import {Board, Cell, Tile} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {effectsLayer} from "./effects.js" */
/** @import {Layout} from "./layout.js" */

import { icon } from "../ui/art.js";
import { h, setVars } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { announce } from "../ui/toast.js";
import { strokes } from "./effects.js";
import { centreOf, placeOf } from "./layout.js";
import { obstacle } from "./obstacle.js";
import "./blocked.css";

/**
 * Says why a pair is blocked, and draws the line that failed: with a cross on each tile in its way, or else
 * with a count of its turns.
 *
 * @param {Layout} layout
 * @param {ReturnType<typeof effectsLayer>["callout"]} callout
 * @param {Board} board
 * @param {boolean} ring
 * @param {Tile} a
 * @param {Tile} b
 */
export function explain(layout, callout, board, ring, a, b) {
  const { path, blockers } = obstacle(board, ring, a, b);
  const corners = path.slice(1, -1);
  const reason =
    blockers.length > 0
      ? t("blocked.tiles", { count: blockers.length })
      : t("blocked.turns", { count: corners.length });
  const why = layout.wide ? t("blocked.right", { reason }) : reason;
  announce(why);

  /** @type {(cell: Cell, fault: boolean, content: Child) => Element} */
  const pin = (cell, fault, content) =>
    setVars(h("span", { class: fault ? "pin fault" : "pin" }, content), centreOf(layout, cell));
  const places = path.map((cell) => placeOf(layout, cell));
  const ys = places.map(({ y }) => y);
  return h(
    "div",
    { class: "obstacle" },
    strokes(layout, path, "attempt"),
    blockers.length > 0
      ? blockers.map((cell) => pin(cell, true, icon("close")))
      : corners.map((cell, i) => pin(cell, i >= 2, i + 1)),
    callout(layout, (places[0].x + places[places.length - 1].x) / 2, Math.min(...ys), Math.max(...ys), [why]),
  );
}

/** @type {(layout: Layout, callout: ReturnType<typeof effectsLayer>["callout"], a: Tile, b: Tile) => HTMLElement} */
export function explainMismatch(layout, callout, a, b) {
  announce(t("blocked.wrong"));
  const { x, y } = placeOf(layout, [b.row, b.col]);
  return h(
    "div",
    { class: "obstacle" },
    [a, b].map(({ row, col }) => setVars(h("span", { class: "wrong-tile" }), placeOf(layout, [row, col]))),
    callout(layout, x, y, y, [icon("close"), t("blocked.wrong")]),
  );
}
