/** @import {Replay} from "../game/protocol.js" */
/** @import {Run} from "./statistics.js" */

import { hasOwnBoards } from "../game/rules.js";
import { portrait } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { nameOf, t } from "../ui/language.js";
import { chart, lineSample } from "./chart.js";
import { endOf, runsIn } from "./statistics.js";

/** As many as there are dash patterns. */
const FEATURED = 4;

/** @type {(ms: number, digits?: number) => string} */
export const inSeconds = (ms, digits = 1) => t("seconds", { seconds: (ms / 1000).toFixed(digits) });

/**
 * How a round went: its chart, and each player's figures, which are also the chart's key.
 *
 * @param {Replay} replay
 * @param {string} you
 */
export function story(replay, you) {
  const runs = runsIn(replay);
  const contested = runs.length > 1 && !hasOwnBoards(replay.room);
  // Standings may be in the order of teams, whose best players could be anywhere.
  const featured = [...runs].sort((p, q) => q.pairs - p.pairs).slice(0, FEATURED);
  const feature = (/** @type {Run | undefined} */ run) =>
    run && !featured.includes(run) && featured.splice(-1, 1, run);
  feature(runs.find(({ standing }) => standing.player === you));

  const picture = h("div");
  const body = h("tbody");
  const rows = runs.map((run) => {
    const { standing, quickest, won, lost } = run;
    const sample = h("span");
    const who = [sample, portrait(standing), h("bdi", { class: "name clipped" }, nameOf(standing))];
    const pick = () => feature(run) && draw();
    const name =
      runs.length > FEATURED
        ? h("button", { type: "button", class: "about", onclick: pick }, who)
        : h("span", { class: "about" }, who);
    const tally = t("recap.photoTally", { won, lost });
    const el = h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", {}, quickest === undefined ? "–" : inSeconds(quickest)),
      h("td", {}, standing.streak || "–"),
      contested &&
        (won + lost > 0
          ? h("td", { title: tally, "aria-label": tally }, `${won}–${lost}`)
          : h("td", {}, "–")),
    );
    return { run, el, sample };
  });

  function draw() {
    fill(picture, chart(runs, featured, endOf(replay).at));
    for (const { run, sample } of rows) fill(sample, lineSample(run, featured.indexOf(run)));
  }
  draw();
  fill(
    body,
    rows.filter(({ run }) => featured.includes(run)).map(({ el }) => el),
  );

  const all = button("quiet", t("recap.all", { count: runs.length }), () => {
    fill(
      body,
      rows.map(({ el }) => el),
    );
    all.remove();
  });
  const columns = [
    t("result.player"),
    t("recap.quickest"),
    t("recap.streak"),
    contested && t("recap.photos"),
  ];
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      columns.map((name) => name && h("th", {}, name)),
    ),
  );
  return h("div", { class: "story" }, picture, h("table", {}, head, body), runs.length > FEATURED && all);
}
