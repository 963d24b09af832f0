/** @import {Attributes} from "./dom.js" */
import { h } from "./dom.js";

/**
 * Cuts text to a number of characters as a person counts them, where a flag or a family emoji is one.
 *
 * @param {string} text
 * @param {number} limit
 */
export function clip(text, limit) {
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : Array.from(text);
  return characters.slice(0, limit).join("");
}

/**
 * A text input with a limit. `maxlength` won't do, because it counts UTF-16 units.
 *
 * @param {number} limit
 * @param {Attributes} attributes
 */
export function textField(limit, attributes) {
  const input = h("input", { type: "text", class: "field", dir: "auto", autocomplete: "off", ...attributes });
  const enforce = () => {
    const clipped = clip(input.value, limit);
    if (clipped !== input.value) input.value = clipped;
  };
  // Pinyin is longer than the characters it becomes, so a composition is left alone until it ends.
  input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || enforce());
  input.addEventListener("compositionend", enforce);
  return input;
}
