// My time beside the one that a link dared me to beat.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {Run} from "./format1.js" */
import { inSeconds } from "../../../recap/story.js";
import { h } from "../../../ui/dom.js";
import { formatTenths } from "../../../ui/duration.js";
import { t } from "../../../ui/language.js";
import { timeTile } from "../ending.js";
import { runnerName } from "./leaders.js";

/** @type {(target: {time: number}, mine: {time: number}) => string} */
export function verdict({ time }, mine) {
  const lead = time - mine.time;
  const gap = Math.abs(lead);
  const margin = gap < 60_000 ? inSeconds(gap, gap < 100 ? 3 : 1) : formatTenths(gap);
  return lead === 0 ? t("beat.tied") : t(lead > 0 ? "beat.won" : "beat.lost", { margin });
}

/** @type {(target: Run & {name: string, together?: number}, mine: Run) => HTMLElement} */
export function versus(target, mine) {
  /** @type {(name: Child, run: Run) => HTMLElement} */
  const side = (name, { time, assisted }) =>
    h(
      "li",
      { class: time === Math.min(mine.time, target.time) ? "won" : undefined },
      h("bdi", { class: "name clipped" }, name),
      timeTile(time),
      h("span", { class: "tag" }, t(assisted ? "solo.assisted" : "solo.unassisted")),
    );
  return h("ul", { class: "versus" }, side(t("beat.you"), mine), side(runnerName(target), target));
}
