// An input method builds a character from several keys. Changing its field or moving the focus meanwhile loses it.

/** @type {Element | null} the field in which a composition is under way */
let composing = null;

/** @type {(() => void)[]} */
const waiting = [];

/** @param {Event} event */
function follow({ type, target }) {
  composing = type === "compositionstart" ? /** @type {Element} */ (target) : null;
  // Some browsers write the result only after the event.
  if (!composing) for (const retry of waiting.splice(0)) setTimeout(retry);
}
// A form that empties its field on submit ends the composition, and Chromium has no event for that.
for (const type of ["compositionstart", "compositionend", "submit", "focusout"])
  addEventListener(type, follow, true);

/** @param {Element} el */
export const isComposingIn = (el) => el.contains(composing);

/**
 * Acts at once or, if a composition is under way in an element, as soon as that has ended.
 *
 * @type {(el: Element, act: () => void) => void}
 */
export function afterComposition(el, act) {
  if (isComposingIn(el)) waiting.push(() => afterComposition(el, act));
  else act();
}

/**
 * Whether a key belongs to an input method. Safari marks the one that ends a composition only by its code.
 *
 * @param {KeyboardEvent} event
 */
export const isComposingKey = (event) => event.isComposing || event.keyCode === 229;
