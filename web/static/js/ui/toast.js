/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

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
