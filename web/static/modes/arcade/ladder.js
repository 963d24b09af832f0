/** @import {Supplies} from "../../game/protocol.js" */
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

/**
 * A tile for each level. It only pictures what the words beside it say.
 *
 * @param {Pick<Supplies, "level" | "levels">} reached
 */
export const ladder = ({ level, levels }) =>
  h(
    "ol",
    { class: "rungs", "aria-hidden": "true" },
    Array.from({ length: levels }, (_, i) =>
      i + 1 < level
        ? h("li", { class: "cleared" }, icon("check"))
        : h("li", { class: i + 1 === level && "reached" }, i + 1),
    ),
  );
