/** @typedef {(signal: AbortSignal) => HTMLElement} Screen builds a whole page; the signal says when it is gone */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Screen} */
let current;
let life = new AbortController();

/** @param {Screen} screen */
export function show(screen) {
  life.abort();
  closeSheets();
  life = new AbortController();
  current = screen;
  root.replaceChildren(screen(life.signal));
  holdTaps();
  scrollTo(0, 0);
  // Browsers act on the attribute only once a page load.
  /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"))?.focus();
}

/** Builds the screen again, after a change of language. What was typed in a field that has a name stays. */
export function rebuild() {
  const edited = [...root.querySelectorAll("input")].filter((el) => el.name && el.value !== el.defaultValue);
  show(current);
  for (const { name, value } of edited)
    for (const el of root.querySelectorAll("input")) if (el.name === name) el.value = value;
  if (document.activeElement === document.body)
    /** @type {HTMLElement | null} */ (root.querySelector(".language"))?.focus();
}

/** About the gap in a double tap. */
const SETTLE_MS = 350;
let holds = 0;

/**
 * Ignores taps for a moment, because the page has changed under the finger and one on its way was meant for
 * what was there before. Tiles stay live, and so does the keyboard.
 */
export function holdTaps(ms = SETTLE_MS) {
  root.classList.toggle("settling", ++holds > 0);
  setTimeout(() => root.classList.toggle("settling", --holds > 0), ms);
}

export const topSheet = () => [...root.querySelectorAll("dialog[open]")].pop();

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}
