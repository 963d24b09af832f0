// The modes that tell a result in their own way.

/** @import {Room} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { mascotOf, teamTotals } from "../game/teams.js";
import { t } from "../language/language.js";
import { drawing, icon, modePicture } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { confetti, podium } from "./podium.js";

/** @typedef {{headline: Child | Child[], picture?: Child, detail?: string}} Verdict */

/** @type {(room: Room) => Verdict} */
export function coopVerdict({ coop, standings = [], timeUp, stopped }) {
  const won = !timeUp && !stopped;
  const { level = 1, levels = 1 } = coop ?? {};
  const cleared = won ? level : level - 1;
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

/** @type {(room: Room, you: string) => Verdict} */
export function teamsVerdict({ standings = [], champions = [] }, you) {
  const nameOf = (/** @type {number} */ team) => t(`team.${mascotOf(team)}`);
  const ranked = teamTotals(standings)
    .map((total) => ({ ...total, rank: standings.find(({ team }) => team === total.team)?.rank ?? 1 }))
    .sort((p, q) => p.rank - q.rank);
  const winners = ranked.filter(({ rank }) => rank === 1);
  const won = standings.some(({ player, rank }) => player === you && rank === 1);
  const steps = ranked.map(({ team, score, rank }) => ({
    rank,
    name: nameOf(team),
    emblem: drawing(`face-${mascotOf(team)}`, "mascot"),
    feat: t("pairs", { count: score }),
  }));

  const team = nameOf(winners[0]?.team ?? 1);
  const headline =
    champions.length > 0
      ? t("teams.champions", { team })
      : t(won ? "teams.youWin" : "teams.theyWin", { team });
  return { headline: winners.length === 1 ? headline : t("result.tie"), picture: podium(steps, won) };
}
