/** @import {Child} from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import "./result.css";

/**
 * The frame of every result page. On a wide screen its details stand beside the outcome.
 *
 * @param {{outcome: Child, buttons: Child, details?: Child | Child[], foot: Child[]}} parts
 */
export const resultPage = ({ outcome, buttons, details, foot }) =>
  h(
    "main",
    { class: "between-rounds result" },
    h(
      "div",
      { class: "scroller" },
      h("div", { class: "result-part" }, outcome, buttons),
      details && h("div", { class: "result-part" }, details),
    ),
    foot,
  );
