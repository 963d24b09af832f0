/** @import {FACES} from "../board/faces.js" */
/** @import {Child} from "../ui/dom.js" */
import { looseTile } from "../board/tile.js";
import { h } from "../ui/dom.js";
import { masthead } from "../views/masthead.js";

/**
 * A page that says or asks one thing, on a card under a few tiles.
 *
 * @param {(typeof FACES)[number][]} faces
 * @param {Child | Child[]} title
 * @param {Child[]} content
 */
export function noticePage(faces, title, ...content) {
  return h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "card notice" },
      h("div", { class: "fan" }, faces.map(looseTile)),
      h("h1", {}, title),
      content,
    ),
  );
}
