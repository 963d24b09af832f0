import { carryThrough } from "./carry.js";
import { afterComposition } from "./composition.js";
import { snapshot } from "./snapshot.js";

/** @typedef {(signal: AbortSignal) => HTMLElement} Screen builds a whole page; the signal says when it is gone */

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {Screen} */
let current;
let life = new AbortController();

/** @param {Screen} screen */
export function show(screen) {
  life.abort();
  for (const sheet of sheets()) sheet.close();
  life = new AbortController();
  current = screen;
  root.replaceChildren(screen(life.signal));
  holdTaps();
  scrollTo(0, 0);
  // Browsers act on the attribute only once a page load.
  /** @type {HTMLElement | null} */ (root.querySelector("[autofocus]"))?.focus();
}

/** Builds the screen again after a change of language, and leaves the player where they were in it. */
export function rebuild() {
  // Closing a sheet gives the focus back to the button that opened it.
  closeSheets();
  const restore = snapshot(root);
  carryThrough(() => show(current));
  restore(life.signal);
}

/** About the gap in a double tap. */
const HOLD_MS = 350;
let holds = 0;

/**
 * Ignores taps for a moment, because the page has changed under the finger and one on its way was meant for
 * what was there before. Tiles stay live, and so does the keyboard.
 */
export function holdTaps(ms = HOLD_MS) {
  root.classList.toggle("holding-taps", ++holds > 0);
  setTimeout(() => root.classList.toggle("holding-taps", --holds > 0), ms);
}

export const topSheet = () => [...root.querySelectorAll("dialog[open]")].pop();

const sheets = () => document.querySelectorAll("dialog");

export function closeSheets() {
  for (const sheet of sheets()) afterComposition(sheet, () => sheet.close());
}
