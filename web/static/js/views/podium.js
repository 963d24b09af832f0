/** @import {Standing} from "../game/protocol.js" */
import { t } from "../language/language.js";
import { badgeOf, colourOf, icon } from "../ui/art.js";
import { h, setVars } from "../ui/dom.js";

export const STEPS = 3;
const CONFETTI = 28;

/**
 * The first three, each on a step as high as their rank, so those who tied stand level.
 *
 * @param {Standing[]} standings best first
 * @param {string} you
 */
export function podium(standings, you) {
  const won = standings.some(({ player, rank }) => player === you && rank === 1);
  return h("div", { class: "podium" }, h("ol", {}, standings.slice(0, STEPS).map(step)), won && confetti());
}

/** @param {Standing} standing */
function step({ name, badge, score, rank }) {
  return h(
    "li",
    { "data-rank": rank },
    rank === 1 && icon("crown"),
    badgeOf(badge),
    h("bdi", { class: "name clipped" }, name),
    h("span", { class: "step" }, h("strong", {}, rank), t("pairs", { count: score })),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    setVars(h("i", { "data-colour": colourOf(i) }), { across: (i + 0.5) / CONFETTI, luck: Math.random() }),
  );
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
