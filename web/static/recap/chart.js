/** @import {Run} from "./statistics.js" */

import { paintOf } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { h, setVars, svg } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { nameOf, t } from "../ui/language.js";

/** A portrait's height, as a share of the plot's. */
const LABEL = 0.17;
const PAIR_STEPS = [1, 2, 5, 10, 20, 50, 100];
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800];
const MOST_TICKS = 4;

/**
 * A stretch of a player's line, for the key.
 *
 * @param {Run} run
 * @param {number} dash its place among those featured, or -1
 */
export const lineSample = (run, dash) =>
  svg("svg", { class: "line-sample", "aria-hidden": "true" }, stroke(run, dash, "M1 4H27"));

/** @type {(run: Run, dash: number, d: string) => Element} */
const stroke = ({ standing }, dash, d) =>
  svg("path", { d, class: dash < 0 ? "run" : "run featured", "data-dash": dash, ...paintOf(standing) });

/**
 * Pairs over time. A few players have a dash pattern and a portrait each, and a crowd is faint behind them.
 *
 * @param {Run[]} runs
 * @param {Run[]} featured
 * @param {number} duration
 */
export function chart(runs, featured, duration) {
  const most = Math.max(1, ...runs.flatMap(({ steps }) => steps.map(([, pairs]) => pairs)));
  const span = Math.max(1, duration);

  /** @param {Run} run */
  function line(run) {
    const steps = run.steps.map(
      ([time, pairs]) => `H${((100 * time) / span).toFixed(2)}V${(100 - (100 * pairs) / most).toFixed(2)}`,
    );
    return stroke(run, featured.indexOf(run), `M0 100${steps.join("")}H100`);
  }

  const scores = featured.map(({ standing, pairs }) => `${nameOf(standing)} ${pairs}`).join(", ");
  return h(
    "div",
    {
      class: "chart",
      role: "img",
      "aria-label": t("recap.summary", { time: formatDuration(duration), scores }),
    },
    ticks(most, PAIR_STEPS).map((pairs) =>
      setVars(h("span", { class: "pairs-tick" }, pairs), { at: pairs / most }),
    ),
    ticks(span / 1000, SECOND_STEPS).map((seconds) =>
      setVars(h("span", { class: "time-tick" }, formatDuration(seconds * 1000)), {
        at: (seconds * 1000) / span,
      }),
    ),
    svg(
      "svg",
      { class: "plot", viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      runs.filter((run) => !featured.includes(run)).map(line),
      featured.map(line).reverse(),
    ),
    endLabels(featured, most),
  );
}

/** @type {(most: number, steps: number[]) => number[]} round values from 0 */
function ticks(most, steps) {
  const step = steps.find((size) => most / size <= MOST_TICKS) ?? Math.ceil(most / MOST_TICKS / 3600) * 3600;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/** @type {(featured: Run[], most: number) => HTMLElement[]} each at its line's end, or as near as the others allow */
function endLabels(featured, most) {
  let ceiling = 1;
  return [...featured]
    .sort((p, q) => q.pairs - p.pairs)
    .map(({ standing, pairs }, i) => {
      const at = Math.max(Math.min(pairs / most, ceiling), (featured.length - 1 - i) * LABEL);
      ceiling = at - LABEL;
      return setVars(h("span", { class: "line-end" }, portrait(standing), pairs), { at });
    });
}
