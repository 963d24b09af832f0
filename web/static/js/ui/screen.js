/** @typedef {(signal: AbortSignal) => HTMLElement} Screen builds a whole page; the signal says when it is gone */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Screen} */
let current;
let life = new AbortController();

/** @param {Screen} screen */
export function show(screen) {
  life.abort();
  life = new AbortController();
  current = screen;
  root.replaceChildren(screen(life.signal));
  scrollTo(0, 0);
  // Browsers act on the attribute only once a page load.
  /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"))?.focus();
}

/** Builds the screen again, after a change of language. */
export function rebuild() {
  show(current);
}
