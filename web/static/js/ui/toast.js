// What is said over a page, without moving it.

/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../views/context.js" */
/** @import {Child} from "./dom.js" */
import { t } from "../language/language.js";
import { fill, h } from "./dom.js";
import { onChange } from "./redraw.js";

const SHOWN_MS = 3200;

const region = /** @type {HTMLElement} */ (document.getElementById("toasts"));

/**
 * Says something briefly, in place of whatever was said before.
 *
 * @param {(Child | Child[])[]} content
 */
export function toast(...content) {
  const el = h("p", { class: "toast" }, ...content);
  region.replaceChildren(el);
  setTimeout(() => el.remove(), SHOWN_MS);
}

export function clearToast() {
  region.replaceChildren();
}

/** Long enough to be read. After that it would only be found by someone browsing the page, and mislead. */
const KEPT_MS = 5000;

const spoken = document.body.appendChild(h("div", { id: "spoken", class: "unseen", "aria-live": "polite" }));

/**
 * Says something to a screen reader alone, in place of whatever was said before.
 *
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", {}, text);
  spoken.replaceChildren(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/**
 * Says when the game is cut off. It floats, so that the board stays where it is.
 *
 * @param {RoomContext} context
 */
export function banner(context) {
  const el = h("div", { role: "status", class: "banner-slot" });
  const draw = onChange((/** @type {State["link"]} */ link) =>
    fill(
      el,
      link !== "online" && h("p", { class: "banner" }, h("span", { class: "spinner" }), t(`link.${link}`)),
    ),
  );
  context.watch(({ link }) => draw(link));
  return el;
}
