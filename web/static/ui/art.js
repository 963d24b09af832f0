/** @import {Gravity} from "../game/protocol.js" */
/** @import {Entrant} from "../game/rules.js" */

import { sideOf } from "../game/rules.js";
import { h, svg } from "./dom.js";

export const COLOURS = 8;

/** @type {(file: string) => string} */
export const artUrl = (file) => `${document.documentElement.dataset.assets}art/${file}`;

/** @param {string} text of one of the game's own drawings */
const parseSvg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** @type {(text: string, className?: string) => HTMLElement} one that only decorates */
export function pictureOf(text, className = "picture") {
  const el = parseSvg(text);
  el.setAttribute("class", className);
  el.setAttribute("aria-hidden", "true");
  return el;
}

/** @param {string[]} sprites SVG files of symbols, which `drawing` can then show */
export function addSprites(...sprites) {
  document.body.append(h("div", { class: "sprites", "aria-hidden": "true" }, sprites.map(parseSvg)));
}

/** @type {(id: string, className: string) => SVGSVGElement} */
export const drawing = (id, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

/** @type {(name: string) => SVGSVGElement} */
export const icon = (name) => drawing(`icon-${name}`, "icon");

/**
 * One drawing serves each family of gravities, and the style sheet turns it.
 *
 * @param {Gravity} gravity as the player sees it
 */
export function gravityIcon(gravity) {
  const el = icon(`fall-${/^(none|in|out)/.exec(gravity)?.[0] ?? "down"}`);
  el.dataset.fall = gravity;
  return el;
}

/** @typedef {Entrant & {badge: number}} Look what tells one player from another */

/**
 * The attributes that paint an element as a player's. A mode with sides may paint those instead.
 *
 * @param {Look} look
 */
export const paintOf = (look) => ({ "data-colour": colourOf(look.badge), "data-side": sideOf(look) });

/**
 * The value of `data-colour` that paints an element as a player's.
 *
 * @param {number} badge
 */
export const colourOf = (badge) => badge % COLOURS;
