/** @import {Child} from "../ui/dom.js" */
import { FACES } from "../board/faces.js";
import { tileBody } from "../board/tile.js";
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
  const tiles = faces.map((face) => h("span", {}, tileBody(FACES.indexOf(face) + 1)));
  return h(
    "div",
    { class: "page" },
    masthead(),
    h("main", { class: "card notice" }, h("div", { class: "fan" }, tiles), h("h1", {}, title), content),
  );
}
