import { colourOf, icon } from "../ui/art.js";
import { clippedName } from "../ui/controls.js";
import { h, setVars } from "../ui/dom.js";
import "./result.css";

const STEPS = 3;
/** As many as a phone can show side by side. */
const WIDEST = 5;
const CONFETTI = 28;

/** @typedef {{rank: number, name: string, emblem: Element, feat: string}} Step a player or a side */

/** @typedef {{steps: Step[], won: boolean, celebrate: boolean}} Places best first. To come first is not always to win */

/**
 * The first three, each on a step as high as their rank. Those who tied stand level, and a tie is never cut in
 * two: all who came first are there, and a lower rank only if all of it fits.
 *
 * @param {Places} places
 */
export function podium({ steps, won, celebrate }) {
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

/**
 * Only the winners, for a page that lists everyone below them.
 *
 * @param {Places} places
 */
export function spotlight({ steps, won, celebrate }) {
  const winners = steps.filter(({ rank }) => rank === 1);
  const one = (/** @type {Step} */ { name, emblem }) =>
    h("li", { "data-rank": 1 }, icon("crown"), emblem, winners.length > 1 && clippedName(name));
  const list = h("ul", { class: winners.length > STEPS ? "steps crowded" : "steps" }, winners.map(one));
  return won && h("div", { class: "podium spotlight" }, list, celebrate && confetti());
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    setVars(h("i", { "data-colour": colourOf(i) }), { across: (i + 0.5) / CONFETTI, luck: Math.random() }),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
