/** @import {Room, Standing} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Verdict} from "./verdicts.js" */
import { phrase, t } from "../language/language.js";
import { fetchReplay } from "../net/records.js";
import { endOf } from "../replay/statistics.js";
import { badgeOf } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { formatDuration, formatTenths } from "../ui/duration.js";
import { podium, STEPS } from "./podium.js";
import { coopVerdict, teamsVerdict } from "./verdicts.js";

/**
 * How a round came out: a headline, a line of facts and a picture.
 *
 * @param {Room} room
 * @param {string} you
 */
export function outcome(room, you) {
  /** @type {Verdict} */
  const { headline, picture, detail } = (room.mode === "coop" ? coopVerdict : contestVerdict)(room, you);
  return [h("h1", {}, headline), h("p", { class: "muted" }, detail ?? summary(room, you)), picture];
}

/** @type {(standing: {name: string, bot?: string}) => string} */
const titleOf = ({ name, bot }) => (bot ? t("bot.named", { name }) : name);

/** @type {(room: Room, you: string) => Verdict} */
function contestVerdict(room, you) {
  if (room.stopped) return { headline: t("result.stopped") };
  if (room.mode === "teams") return teamsVerdict(room, you);
  const { standings = [] } = room;
  const me = standings.find(({ player }) => player === you);
  if (standings.every(({ score }) => score === 0)) return { headline: t("result.timeUp") };
  const steps = standings.map((standing) => ({
    rank: standing.rank,
    name: titleOf(standing),
    emblem: badgeOf(standing),
    feat: standing.time ? formatTenths(standing.time) : t("pairs", { count: standing.score }),
  }));
  // Those who only watched celebrate with whoever won.
  return { headline: headline(room, you), picture: podium(steps, !me || me.rank === 1) };
}

/** @type {(room: Room, you: string) => Child | Child[]} */
function headline({ standings = [], champions = [], timeUp }, you) {
  const named = (/** @type {Standing} */ standing) => ({ name: titleOf(standing) });
  const winners = standings.filter(({ rank }) => rank === 1);
  const champion = standings.find(({ player }) => player === champions[0]);
  if (standings.length === 1) return t(timeUp ? "result.timeUp" : "result.cleared");
  if (champions.length > 1) return t("series.shared");
  if (champion)
    return champion.player === you ? t("series.youWin") : phrase("series.theyWin", named(champion));
  if (winners.length > 1) return t("result.tie");
  return winners[0].player === you ? t("result.youWin") : phrase("result.theyWin", named(winners[0]));
}

/** @type {(room: Room, you: string) => Child[]} */
function summary(room, you) {
  const { round, standings = [], stopped, timeUp, series, mode } = room;
  const rank = standings.find(({ player }) => player === you)?.rank ?? 0;
  return [
    t("result.round", { round }),
    !stopped && length(room),
    timeUp && standings.length > 1 && standings.some(({ score }) => score > 0) && t("result.outOfTime"),
    series && t("series.firstTo", { count: series }),
    // In a crowd, my own row may be a long way down.
    !stopped && rank > STEPS && mode !== "teams" && t("result.placing", { rank, of: standings.length }),
  ]
    .flatMap((fact) => (fact ? [" · ", h("span", { class: "fact" }, fact)] : []))
    .slice(1);
}

/**
 * A result is given a moment after the last pair, and only the replay says when that was. The room's own figure
 * keeps the space until then, and stands if there is no replay.
 *
 * @param {Room} room
 */
function length({ replay, startedAt = 0, endedAt = 0 }) {
  const el = h("span", { class: replay && "awaited" }, formatDuration(endedAt - startedAt));
  if (replay)
    fetchReplay(replay).then((reply) => {
      if (reply.ok) el.textContent = formatDuration(endOf(reply.value).at);
      el.classList.remove("awaited");
    });
  return el;
}
