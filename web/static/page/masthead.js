// What every page has at its head, and the plainest page that can go under it.

/** @import {FACES} from "../board/faces.js" */
/** @import {Child} from "../ui/dom.js" */
import { looseTile } from "../board/tile.js";
import { urlOf } from "../net/urls.js";
import { artUrl } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { languageSwitch } from "./language-switch.js";
import "./page.css";

export const masthead = () => h("header", { class: "masthead" }, brand(), languageSwitch());

export const brand = () =>
  h("a", { class: "brand", href: urlOf("") }, h("img", { src: artUrl("icon.svg"), alt: "" }), t("brand"));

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
    { class: "page asking" },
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
