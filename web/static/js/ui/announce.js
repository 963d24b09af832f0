import { h } from "./dom.js";

/** Long enough to be read. After that it would only be found by someone browsing the page, and mislead. */
const KEPT_MS = 5000;

const region = document.body.appendChild(h("div", { id: "spoken", class: "unseen", "aria-live": "polite" }));

/**
 * Says something to a screen reader alone, in place of whatever was said before.
 *
 * @param {string} text
 */
export function announce(text) {
  const line = h("p", {}, text);
  region.replaceChildren(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
