/** @import {Room, Standing} from "../game/protocol.js" */
/** @import {Result} from "../game/result.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Places, Step} from "./podium.js" */
import { moodsAfter } from "../game/moods.js";
import { countSides, resultOf } from "../game/result.js";
import { rulesOf, sideOf } from "../game/rules.js";
import { roundMode } from "../room/mode.js";
import { portrait } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { formatDuration, formatTenths } from "../ui/duration.js";
import { nameOf, phrase, t } from "../ui/language.js";
import { podium } from "./podium.js";

/** @typedef {{headline: Child | Child[], places?: Places, picture?: Child, reason?: string, detail?: string}} Verdict */
/** @typedef {{headline: Child | Child[], steps: Step[], whyNobody?: string}} Ranking of players, or of sides */

/**
 * How a round came out: a headline, a line of facts and a picture. A replay shows the same.
 *
 * @param {Room} room
 * @param {string} you
 * @param {(places: Places) => Child} [show] pictures who came first
 */
export function outcome(room, you, show = podium) {
  const result = resultOf(room);
  const { headline, places, picture, detail, reason } = verdictOn(room, result, you);
  return [
    h("h1", {}, headline),
    reason && h("p", { class: "reason" }, reason),
    h("p", { class: "muted" }, detail ?? summary(room, result)),
    places ? show(places) : picture,
    places && placing(result, you),
    roundMode(room).highlights?.(result, you),
  ];
}

/** @type {(room: Room) => string} as it reads to someone who didn't play */
export const headlineOf = (room) =>
  h("p", {}, verdictOn(room, resultOf(room), "").headline).textContent ?? "";

/** @type {(room: Room, result: Result, you: string) => Verdict} */
const verdictOn = (room, result, you) =>
  roundMode(room).verdict?.(room, result, you) ??
  podiumVerdict(room, result, you, rankPlayers(room, result, you));

/** @type {(room: Room, standing: Standing) => string} */
export const featOf = (room, standing) =>
  standing.time ? formatTenths(standing.time) : t("pairs", { count: rulesOf(room).pairsOf(standing) });

/** @type {(result: Result, you: string) => Child} my own place, unless the headline has told it */
function placing({ standings }, you) {
  const rank = standings.find(({ player }) => player === you)?.rank ?? 0;
  if (rank <= 1 || standings.some(sideOf)) return null;
  return h("p", { class: "placing" }, t("result.placing", { rank, of: standings.length }));
}

/** @type {(standing: Standing) => string} */
const titleOf = (standing) => (standing.bot ? t("bot.named", { name: nameOf(standing) }) : nameOf(standing));

/**
 * The verdict on a round between rivals.
 *
 * @type {(room: Room, result: Result, you: string, ranking: Ranking) => Verdict}
 */
export function podiumVerdict(room, { standings, winners }, you, { headline, steps, whyNobody }) {
  if (room.stopped) return { headline: t("result.stopped") };
  if (standings.every(({ score }) => score === 0)) return { headline: t("result.timeUp") };

  // Those who only watched celebrate with whoever won.
  const isMe = (/** @type {Standing} */ { player }) => player === you;
  const celebrate = winners.some(isMe) || (winners.length > 0 && !standings.some(isMe));
  const places = { steps, won: winners.length > 0, celebrate };
  if (winners.length > 0) return { headline, places };
  const reason = whyNobody ?? t("result.leaderRemoved");
  return { headline: t("result.nobody"), reason, places };
}

/** @type {(room: Room, result: Result, you: string) => Ranking} */
function rankPlayers(room, { standings, winners, champions }, you) {
  const moods = moodsAfter(room);
  const steps = standings.map((standing) => ({
    rank: standing.rank,
    name: titleOf(standing),
    emblem: portrait(standing, moods.get(standing.player)),
    feat: featOf(room, standing),
  }));
  /** @type {(what: "series" | "result", who: Standing) => Child | Child[]} */
  const hail = (what, who) =>
    who.player === you ? t(`${what}.youWin`) : phrase(`${what}.theyWin`, { name: titleOf(who) });

  if (champions.length > 0)
    return { steps, headline: champions.length > 1 ? t("series.shared") : hail("series", champions[0]) };
  if (standings.length === 1) return { steps, headline: t(room.timeUp ? "result.timeUp" : "result.cleared") };
  return { steps, headline: winners.length === 1 ? hail("result", winners[0]) : t("result.tie") };
}

/** @type {(room: Room, result: Result) => Child[]} */
function summary(room, { standings, winners, champions, length }) {
  const { code, round, stopped, timeUp, series } = room;
  return [
    // A replay is of no room, and doesn't know which round it was.
    code && t("result.round", { round }),
    !stopped && formatDuration(length),
    timeUp && standings.length > 1 && standings.some(({ score }) => score > 0) && t("result.outOfTime"),
    // The headline is about the series, so a tie in its last round is said here.
    champions.length > 0 && countSides(winners) > 1 && t("result.tied"),
    series && t("series.firstTo", { count: series }),
  ]
    .flatMap((fact) => (fact ? [" · ", h("span", { class: "fact" }, fact)] : []))
    .slice(1);
}
