/** @import {Attributes, Child} from "./dom.js" */
import { icon } from "./art.js";
import { h } from "./dom.js";
import "./controls.css";

/**
 * @param {"primary" | "secondary" | "quiet"} look
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 */
export function button(look, label, onclick) {
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

/**
 * @param {string | Element} picture or the name of an icon
 * @param {string} label for those who can't see it, or don't know it
 * @param {() => void} onclick
 */
export function iconButton(picture, label, onclick) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    typeof picture === "string" ? icon(picture) : picture,
  );
}

/**
 * Enables or disables a button without taking the focus from it, as `disabled` would.
 *
 * @type {(el: HTMLElement, usable: unknown) => void}
 */
export function enable(el, usable) {
  el.setAttribute("aria-disabled", String(!usable));
  el.addEventListener("click", holdBack, true);
}

/** @type {(this: HTMLElement, event: Event) => void} */
function holdBack(event) {
  if (this.getAttribute("aria-disabled") === "true") event.stopImmediatePropagation();
}

/**
 * A form that stays on the page. Leaving Enter to the browser, and not listening for the key, is what keeps
 * the Enter that ends an input method's composition from submitting.
 *
 * @param {string} className
 * @param {() => void} submit
 * @param {Child[]} children
 */
export function form(className, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: className, novalidate: true, onsubmit }, children);
}

/**
 * Splits text into characters as a person counts them, where a flag or a family emoji is one.
 *
 * @param {string} text
 */
export const charactersOf = (text) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : Array.from(text);

/** @type {(text: string, limit: number) => string} at most so many of them */
export const clip = (text, limit) => charactersOf(text).slice(0, limit).join("");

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

/**
 * Names a button that shows only a picture.
 *
 * @type {(el: HTMLElement, text: string) => void}
 */
export function setLabel(el, text) {
  el.title = text;
  el.setAttribute("aria-label", text);
}

/**
 * A name that is cut short where it has no room, but keeps the number that tells it from another, as in "Kai (2)".
 *
 * @param {string} name
 * @param {string} [look] its class
 */
export function clippedName(name, look = "name") {
  const [own, number] = name.split(/( \(\d+\))$/);
  return h("bdi", { class: `${look} numbered` }, h("span", { class: "clipped" }, own), number);
}
