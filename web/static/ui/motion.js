// Motion that comes with every pair. It is scripted, since restarting a CSS animation restyles the page twice.

import { isSlow } from "./pace.js";

const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, {animation: Animation, x: number, y: number}>} */
const glides = new WeakMap();

export const prefersStillness = () => stillness.matches;

/** Whether things should just appear in their places, for the player's sake or the device's. */
const keepsStill = () => stillness.matches || isSlow();

/** @param {Element} el */
export function swell(el) {
  if (!keepsStill()) el.animate({ transform: ["scale(1.5)", "none"] }, { duration: 400, easing: EASE });
}

/**
 * Brings an element to its place from some way off, measured in its own widths and heights.
 *
 * @type {(el: Element, x: number, y: number) => void}
 */
export function glide(el, x, y) {
  if (keepsStill()) return;
  const last = glides.get(el);
  const left = 1 - (last?.animation.effect?.getComputedTiming().progress ?? 1);
  last?.animation.cancel();
  const from = { x: x + (last?.x ?? 0) * left, y: y + (last?.y ?? 0) * left };
  const transform = [`translate(${from.x * 100}%, ${from.y * 100}%)`, "none"];
  glides.set(el, { ...from, animation: el.animate({ transform }, { duration: 240, easing: EASE }) });
}

/**
 * A jump for joy, which lands with a squash.
 *
 * @param {Element} el
 */
export function hop(el) {
  if (keepsStill()) return;
  const transform = ["scale(0.7)", "translateY(-14%) scale(1.25) rotate(-10deg)", "scale(1.08, 0.9)", "none"];
  el.animate({ transform }, { duration: 480, easing: "ease-out" });
}
