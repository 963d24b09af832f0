import { colourOf, icon } from "../ui/art.js";
import { clippedName } from "../ui/controls.js";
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
 * @param {{won: boolean, celebrate: boolean}} mood to come first is not always to win
 */
export function podium(steps, { won, celebrate }) {
  const fits = (/** @type {number} */ rank) => steps.filter((other) => other.rank <= rank).length <= WIDEST;
  const shown = steps.filter(({ rank }) => rank === 1 || (rank <= STEPS && fits(rank)));
  return h(
    "div",
    { class: won ? "podium" : "podium unwon" },
    h(
      "ol",
      { class: shown.length > WIDEST ? "steps crowded" : "steps" },
      shown.map((one) => step(one, won)),
    ),
    celebrate && confetti(),
  );
}

/** @type {(step: Step, won: boolean) => Element} */
function step({ name, emblem, feat, rank }, won) {
  return h(
    "li",
    { "data-rank": rank },
    won && rank === 1 && icon("crown"),
    emblem,
    clippedName(name),
    h("span", { class: "step" }, h("strong", {}, rank), feat),
  );
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    setVars(h("i", { "data-colour": colourOf(i) }), { across: (i + 0.5) / CONFETTI, luck: Math.random() }),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
