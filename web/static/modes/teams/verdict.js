/** @import {Room} from "../../game/protocol.js" */
/** @import {Result} from "../../game/result.js" */
/** @import {Verdict} from "../../result/outcome.js" */
import { countSides } from "../../game/result.js";
import { podiumVerdict } from "../../result/outcome.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { mascot, teamName } from "./mascots.js";

/** @type {(room: Room, result: Result, you: string) => Verdict} */
export function verdict(room, result, you) {
  const { standings, teamStandings = [] } = result;
  const steps = teamStandings.map(({ team, score, rank }) => ({
    rank,
    name: teamName(team),
    emblem: mascot(team),
    feat: t("pairs", { count: score }),
  }));
  const hasPlayers = (/** @type {number} */ team) =>
    standings.some((one) => one.team === team && !one.removed);
  const leadersStayed = teamStandings.every(({ team, rank }) => rank > 1 || hasPlayers(team));
  const whyNobody = leadersStayed ? t("result.oneTeam") : undefined;
  return podiumVerdict(room, result, you, { headline: headline(result, you), steps, whyNobody });
}

/** @param {Result} result */
export const highlights = ({ teamStandings = [] }) =>
  h(
    "ul",
    { class: "team-scores" },
    teamStandings.map(({ team, score }) =>
      h("li", { class: "tag" }, mascot(team), `${teamName(team)} · ${t("pairs", { count: score })}`),
    ),
  );

/** @type {(result: Result, you: string) => string} */
function headline({ winners, champions }, you) {
  if (countSides(champions) > 1) return t("series.shared");
  if (champions.length > 0) return t("teams.champions", { team: teamName(champions[0].team ?? 1) });
  if (countSides(winners) !== 1) return t("result.tie");
  const mine = winners.some(({ player }) => player === you);
  return t(mine ? "teams.youWin" : "teams.theyWin", { team: teamName(winners[0].team ?? 1) });
}
