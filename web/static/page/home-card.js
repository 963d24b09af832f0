/** @import {Child} from "../ui/dom.js" */
import { icon, pictureOf } from "../ui/art.js";
import { setLabel } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import "./home-card.css";

/** @typedef {ReturnType<typeof homeCard>} HomeCard */

let made = 0;

/**
 * A pictured way in from the home page, which says how the player stands there. What it says may come after a
 * request, and so has its space from the start.
 *
 * @param {object} look
 * @param {number} look.place the lowest comes first
 * @param {string} look.picture as SVG text
 * @param {"sun" | "plum" | "mint" | "sky" | "rose"} look.tint
 * @param {Child} look.title
 * @param {(pressed: HTMLElement) => void} open
 */
export function homeCard({ place, picture, tint, title }, open) {
  const id = `card-${++made}`;
  const note = h("span", { id: `${id}-note`, class: "note" });
  const medal = h("span", { id: `${id}-medal`, class: "medal", role: "img", hidden: true });
  /** @type {HTMLElement} */
  const el = h(
    "button",
    {
      type: "button",
      class: "home-card",
      "data-tint": tint,
      "aria-labelledby": id,
      "aria-describedby": `${note.id} ${medal.id}`,
      onclick: () => open(el),
    },
    pictureOf(picture),
    h("strong", { id }, title),
    note,
    medal,
  );
  return {
    el,
    place,
    /** @param {Child | Child[]} text */
    note: (text) => fill(note, text),
    /** @type {(name: string, figure: string | number, meaning: string) => void} `name` is an icon's */
    medal(name, figure, meaning) {
      fill(medal, icon(name), figure);
      medal.hidden = false;
      setLabel(medal, meaning);
    },
  };
}
