/** @import {Gravity, Mode} from "../game/protocol.js" */
import { h, svg } from "./dom.js";

const SPRITES = ["icons.svg", "faces.svg"];
const COLOURS = 8;
const MARKS = ["circle", "triangle", "square", "star", "diamond", "heart", "cross", "bolt"];

/** @type {(file: string) => string} */
export const artUrl = (file) => new URL(`../../art/${file}`, import.meta.url).href;

/** Puts the sprites in the page, so that no drawing waits for the network in the middle of a race. */
export async function loadSprites(files = SPRITES) {
  const load = async (/** @type {string} */ file) => {
    const response = await fetch(artUrl(file));
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  };
  document.body.append(
    h("div", { class: "sprites", "aria-hidden": "true" }, await Promise.all(files.map(load))),
  );
}

/** @type {(id: string, className: string) => SVGSVGElement} */
export const drawing = (id, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

/** @type {(name: string) => SVGSVGElement} */
export const icon = (name) => drawing(`icon-${name}`, "icon");

/** @type {(mode: Mode) => SVGSVGElement} */
export const modePicture = (mode) => drawing(`mode-${mode}`, "mode-picture");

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

/** @typedef {{badge: number, bot?: string, team?: number}} Look what tells one player from another */

/**
 * The attributes that paint an element as a player's. Their team's colour wins while teams are playing.
 *
 * @param {Look} look
 */
export const paintOf = ({ badge, team }) => ({ "data-colour": colourOf(badge), "data-team": team });

/**
 * The value of `data-colour` that paints an element as a player's.
 *
 * @param {number} badge
 */
export const colourOf = (badge) => badge % COLOURS;

/**
 * A player's mark on their colour. Each lap of the colours starts one mark further on, so the first eight
 * players differ in both, and all 64 in at least one. A bot's is a robot, on a square.
 *
 * @param {Look} look
 */
export function badgeOf(look) {
  const { badge, bot } = look;
  const mark = bot ? "bot" : MARKS[(badge + Math.floor(badge / COLOURS)) % MARKS.length];
  return h(
    "span",
    { class: bot ? "badge robot" : "badge", ...paintOf(look) },
    drawing(`mark-${mark}`, "mark"),
  );
}
