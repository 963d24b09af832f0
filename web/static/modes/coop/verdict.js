// The modes that tell a result in their own way.

/** @import {Room} from "../../game/protocol.js" */
/** @import {Result} from "../../game/result.js" */
/** @import {Step} from "../../result/podium.js" */
/** @import {Child} from "../../ui/dom.js" */
import { countSides } from "../../game/result.js";
import { mascotOf } from "../teams/rules.js";
import { t } from "../../ui/language.js";
import { drawing, icon, modePicture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { confetti } from "../../result/podium.js";

/** @typedef {{headline: Child | Child[], picture?: Child, reason?: string, detail?: string}} Verdict */

/** @type {(room: Room, result: Result) => Verdict} */
export function coopVerdict({ coop, timeUp, stopped }, { standings, levelsCleared: cleared }) {
  const won = !timeUp && !stopped;
  const { level = 1, levels = 1 } = coop ?? {};
  const pairs = standings.reduce((sum, { score, carried = 0 }) => sum + score + carried, 0);
  const ladder = Array.from({ length: levels }, (_, i) =>
    h(
      "li",
      { class: i < cleared ? "cleared" : i === cleared ? "reached" : undefined },
      i < cleared ? icon("check") : i + 1,
    ),
  );
  return {
    headline: t(won ? "coop.won" : stopped ? "result.stopped" : "coop.timeUp", { level }),
    detail: `${t("coop.cleared", { count: cleared })} · ${t("pairs", { count: pairs })}`,
    picture: h(
      "div",
      { class: "podium climb" },
      modePicture("coop"),
      h("ol", { class: "ladder", "aria-hidden": "true" }, ladder),
      won && confetti(),
    ),
  };
}

/** @type {(result: Result, you: string) => {headline: Child | Child[], steps: Step[]}} */
export function teamsVerdict({ teamStandings, winners, champions }, you) {
  const teamName = (/** @type {number} */ team = 1) => t(`team.${mascotOf(team)}`);
  const steps = teamStandings.map(({ team, score, rank }) => ({
    rank,
    name: teamName(team),
    emblem: drawing(`face-${mascotOf(team)}`, "mascot"),
    feat: t("pairs", { count: score }),
  }));

  if (countSides(champions) > 1) return { steps, headline: t("series.shared") };
  if (champions.length > 0)
    return { steps, headline: t("teams.champions", { team: teamName(champions[0].team) }) };
  if (countSides(winners) !== 1) return { steps, headline: t("result.tie") };
  const mine = winners.some(({ player }) => player === you);
  return { steps, headline: t(mine ? "teams.youWin" : "teams.theyWin", { team: teamName(winners[0].team) }) };
}
