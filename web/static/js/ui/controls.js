/** @import {Child} from "./dom.js" */
import { icon } from "./art.js";
import { h } from "./dom.js";

/**
 * @param {"primary" | "secondary" | "quiet"} look
 * @param {Child | Child[]} label
 * @param {() => void} onclick
 */
export function button(look, label, onclick) {
  return h("button", { type: "button", class: `button ${look}`, onclick }, label);
}

/**
 * @param {string} name of the icon
 * @param {string} label for those who can't see it, or don't know it
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
    icon(name),
  );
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
