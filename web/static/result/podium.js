import { colourOf, icon } from "../ui/art.js";
import { h, setVars } from "../ui/dom.js";
import "./result.css";

export const STEPS = 3;
/** As many as a phone can show side by side. */
const WIDEST = 5;
const CONFETTI = 28;

/** @typedef {{rank: number, name: string, emblem: Element, feat: string}} Step a player or a side */

/**
 * The first three, each on a step as high as their rank. Those who tied stand level, and a tie is never cut in
 * two: all who came first are there, and a lower rank only if all of it fits.
 *
 * @param {Step[]} steps best first
 * @param {boolean} celebrate
 */
export function podium(steps, celebrate) {
  const fits = (/** @type {number} */ rank) => steps.filter((other) => other.rank <= rank).length <= WIDEST;
  const shown = steps.filter(({ rank }) => rank === 1 || (rank <= STEPS && fits(rank)));
  return h(
    "div",
    { class: "podium" },
    h("ol", { class: shown.length > WIDEST ? "steps crowded" : "steps" }, shown.map(step)),
    celebrate && confetti(),
  );
}

/** @param {Step} step */
function step({ name, emblem, feat, rank }) {
  return h(
    "li",
    { "data-rank": rank },
    rank === 1 && icon("crown"),
    emblem,
    h("bdi", { class: "name clipped" }, name),
    h("span", { class: "step" }, h("strong", {}, rank), feat),
  );
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    setVars(h("i", { "data-colour": colourOf(i) }), { across: (i + 0.5) / CONFETTI, luck: Math.random() }),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
