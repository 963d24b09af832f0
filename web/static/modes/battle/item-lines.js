// Lines of words that each begin with an item: what the result tells of a round, and what the help tells of the items.

/** @import {Result} from "../../game/result.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Item} from "./rules.js" */
import { h } from "../../ui/dom.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { itemArt } from "./art.js";
import "./item-lines.css";

/** @type {(lines: [Item | "sight", Child[]][]) => HTMLElement} */
const itemLines = (lines) =>
  h(
    "ul",
    { class: "item-lines" },
    lines.map(([item, words]) => h("li", {}, itemArt(item), h("span", {}, words))),
  );

/** @param {Result} result */
export function highlights({ story = {}, standings }) {
  const { comeback, block, battered } = story;
  const called = (/** @type {string} */ id) =>
    nameOf(standings.find(({ player }) => player === id) ?? { name: "" });
  /** @type {[Item | "sight", Child[]][]} */
  const lines = [];
  if (comeback)
    lines.push([
      "compass",
      phrase("battle.comeback", { name: called(comeback.player), count: comeback.count }),
    ]);
  if (block)
    lines.push([
      "shield",
      phrase("battle.block", {
        name: called(block.target),
        rival: called(block.player),
        item: t(`item.${block.item}`),
      }),
    ]);
  if (battered)
    lines.push([
      "sight",
      phrase("battle.battered", { name: called(battered.player), count: battered.count }),
    ]);
  return lines.length > 0 && itemLines(lines);
}

/** @type {Item[]} */
const ITEMS = ["compass", "bomb", "shield", "fog", "mirror", "freeze", "junk"];

export const itemGuide = () =>
  itemLines(
    ITEMS.map((item) => [
      item,
      [t("battle.earned", { item: t(`item.${item}`), use: t(`item.${item}.use`) })],
    ]),
  );
