// What is said over a page, without moving it.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import "./overlays.css";

const SHOWN_MS = 3200;

const region = /** @type {HTMLElement} */ (document.getElementById("toasts"));

/**
 * Says something briefly, in place of whatever was said before.
 *
 * @param {(Child | Child[])[]} content each part has a column
 */
export function toast(...content) {
  const el = h(
    "p",
    { class: "toast" },
    ...content.map((part) => (Array.isArray(part) ? h("span", {}, part) : part)),
  );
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

/** @param {Element} host of all that is said from now on: what is outside an open sheet is dimmed, and never read out */
export function speakFrom(host) {
  host.append(region, spoken);
}
