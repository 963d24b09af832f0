// An input method builds a character from several keys. Changing its field or moving the focus meanwhile loses it.

/** @type {Element | null} the field in which a composition is under way */
let composing = null;

/** @param {Event} event */
function follow({ type, target }) {
  composing = type === "compositionstart" ? /** @type {Element} */ (target) : null;
}
for (const type of ["compositionstart", "compositionend"]) addEventListener(type, follow, true);

/** @param {Element} el */
export const isComposingIn = (el) => el.contains(composing);

/**
 * Acts at once or, if a composition is under way in an element, as soon as that has ended.
 *
 * @type {(el: Element, act: () => void) => void}
 */
export function afterComposition(el, act) {
  if (!isComposingIn(el)) act();
  // Some browsers write the result only after the event, and a Korean input method then begins the next.
  else
    el.addEventListener("compositionend", () => setTimeout(() => afterComposition(el, act)), { once: true });
}

/**
 * Whether a key belongs to an input method. Safari marks the one that ends a composition only by its code.
 *
 * @param {KeyboardEvent} event
 */
export const isComposingKey = (event) => event.isComposing || event.keyCode === 229;
