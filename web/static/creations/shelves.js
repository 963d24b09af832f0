// What there is to make and to choose from, on the page "Mine" and in a room's picker.

/** @import {Kind} from "./api.js" */
/** @import {EditorName} from "./editors.js" */
/** @import {Item} from "./item.js" */
import { hasPicturePacks } from "../net/urls.js";
import { icon } from "../ui/art.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { caption, myItems, shapeItems, starterItems, thumbnail } from "./item.js";

const MAKERS = /** @type {const} */ ([
  { name: "words", kind: "pack", picture: "words", tint: "sun" },
  { name: "pictures", kind: "pack", picture: "photo", tint: "sky" },
  { name: "map", kind: "map", picture: "grid", tint: "mint" },
]);

/** @type {(kinds: Kind[], open: (name: EditorName) => void) => HTMLElement} */
export const makers = (kinds, open) =>
  h(
    "div",
    { class: "makers" },
    MAKERS.filter(({ name, kind }) => kinds.includes(kind) && (name !== "pictures" || hasPicturePacks)).map(
      ({ name, picture, tint }) =>
        h(
          "button",
          { type: "button", "data-tint": tint, onclick: () => open(name) },
          icon(picture),
          h("strong", {}, t(`make.${name}`)),
          h("small", {}, t(`make.${name}.pitch`)),
        ),
    ),
  );

/** @type {(kinds: Kind[], choose: (item: Item) => void) => HTMLElement} */
export function shelves(kinds, choose) {
  const el = h("div", { class: "shelves" }, h("span", { class: "spinner patient" }));
  /** @type {(title: string, items: Item[], look?: string) => HTMLElement | false} */
  function shelf(title, items, look = "") {
    const lines = items
      .filter(({ kind }) => kinds.includes(kind))
      .map((item) =>
        h(
          "li",
          {},
          h(
            "button",
            { type: "button", onclick: () => choose(item) },
            thumbnail(item),
            h("span", {}, caption(item)),
          ),
        ),
      );
    return (
      lines.length > 0 && h("section", { class: `card ${look}` }, h("h2", {}, title), h("ul", {}, lines))
    );
  }
  Promise.all([myItems(), kinds.includes("pack") ? starterItems() : [], shapeItems()]).then(
    ([mine, starters, shapes]) =>
      fill(
        el,
        shelf(
          t("mine.made"),
          mine.filter((item) => item.mine),
        ),
        shelf(
          t("mine.played"),
          mine.filter((item) => !item.mine),
        ),
        shelf(t("mine.starters"), starters),
        shelf(t("mine.gallery"), shapes, "gallery"),
        shapes.length === 0 && h("p", { class: "muted" }, t("refused.offline")),
      ),
  );
  return el;
}
