/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * Makes an element. A function among the attributes is a listener, named like `onclick`. Text only ever
 * becomes a text node, so nothing a player writes can be markup. A `bdi` holds a name, which a browser that
 * translates the page is told to leave alone.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const el = document.createElement(tag);
  if (tag === "bdi") el.setAttribute("translate", "no");
  return build(el, attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, leaving out those that are false or missing.
 *
 * @param {Element} el
 * @param {(Child | Child[])[]} children
 */
export function fill(el, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  el.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Sets an element's text, unless it is already right: a needless change would be read out again, and would
 * cancel a press on it in Safari.
 *
 * @param {Element} el
 * @param {string | number} text
 */
export function setText(el, text) {
  if (el.textContent !== String(text)) el.textContent = String(text);
}

/**
 * Sets CSS custom properties, which is the way to style one element that the content security policy allows.
 *
 * @template {HTMLElement | SVGElement} El
 * @param {El} el
 * @param {Record<string, string | number>} properties named without their dashes
 */
export function setVars(el, properties) {
  for (const [name, value] of Object.entries(properties)) el.style.setProperty(`--${name}`, String(value));
  return el;
}

/**
 * Plays the CSS animation of a class from its start, even if it has played before.
 *
 * @param {Element} el
 * @param {string} className
 */
export function replay(el, className) {
  el.classList.remove(className);
  // Asking for the animations makes the browser notice that the class was gone.
  el.getAnimations();
  el.classList.add(className);
}

/**
 * @template {Element} El
 * @param {El} el
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(el, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") el.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined)
      el.setAttribute(name, value === true ? "" : String(value));
  }
  fill(el, ...children);
  return el;
}
