import { h, setVars } from "../ui/dom.js";
import { reactionArt } from "./reaction-art.js";
import "./float.css";

const SHOWN_MS = 2400;
const MOST_AT_ONCE = 12;
const LANES = 3;

let count = 0;

/**
 * Sends a reaction up the page.
 *
 * @type {(layer: HTMLElement, emoji: string, name?: string) => void}
 */
export function float(layer, emoji, name) {
  const reaction = h("p", { class: "reaction" }, reactionArt(emoji), h("bdi", { class: "clipped" }, name));
  if (layer.childElementCount === MOST_AT_ONCE) layer.firstChild?.remove();
  layer.append(setVars(reaction, { lane: count++ % LANES }));
  layer.hidden = false;
  setTimeout(() => reaction.remove(), SHOWN_MS);
}
