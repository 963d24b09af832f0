/** @import {Child} from "./dom.js" */

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { holdTaps, topSheet } from "./screen.js";
import { speakFrom } from "./toast.js";

const sheets = new EventTarget();

/**
 * Hears each sheet open and close. A close is heard a moment late, when a sheet that takes its place is already open.
 *
 * @type {(listener: () => void, signal: AbortSignal) => void}
 */
export const onSheets = (listener, signal) => sheets.addEventListener("change", listener, { signal });

/**
 * Opens a dialog: a sheet from the bottom on a phone, a panel in the middle elsewhere. It belongs to the
 * screen, and goes when that does.
 *
 * @param {Child | Child[]} title
 * @param {Child[]} content
 */
export function openSheet(title, ...content) {
  const heading = h("h2", {}, title);
  const sheet = h(
    "dialog",
    { class: "sheet", "aria-label": heading.textContent },
    h(
      "header",
      {},
      heading,
      iconButton("close", t("close"), () => sheet.close()),
    ),
    h("div", { class: "sheet-body" }, content),
  );
  // Only the backdrop counts as the dialog itself. So does a drag from a field to the backdrop, by its click.
  let pressedOutside = false;
  sheet.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === sheet;
  });
  sheet.addEventListener("click", ({ target }) => pressedOutside && target === sheet && sheet.close());
  sheet.addEventListener("close", () => {
    speakFrom(topSheet() ?? document.body);
    sheet.remove();
    holdTaps();
    sheets.dispatchEvent(new Event("change"));
  });
  document.getElementById("screen")?.append(sheet);
  sheet.showModal();
  speakFrom(sheet);
  holdTaps();
  sheets.dispatchEvent(new Event("change"));
  return sheet;
}

/**
 * Asks before something that can't be undone.
 *
 * @param {{question: Child | Child[], detail: Child, action: string}} words
 * @param {() => void} proceed
 */
export function confirmFirst({ question, detail, action }, proceed) {
  const sheet = openSheet(
    question,
    h("p", { class: "muted" }, detail),
    h(
      "div",
      { class: "choices" },
      button("secondary", t("cancel"), () => sheet.close()),
      button("primary", action, () => {
        // Not before the close is heard: a game that the sheet has paused must go on first.
        sheet.addEventListener("close", () => proceed());
        sheet.close();
      }),
    ),
  );
}
