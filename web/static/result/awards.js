// Each award states a fact of one player's round, so it is true of whoever gets it. It goes first to whoever did best at it.

/** @import {Run} from "../recap/statistics.js" */
/** @import {Cell, Room} from "../game/protocol.js" */
import { SHORTEST_STREAK } from "../game/ranking.js";
import { rulesOf } from "../game/rules.js";

/**
 * "award.NAME" is its title and "award.NAME.fact" its words, in which {count} is the figure.
 *
 * @typedef {{name: AwardName, icon: string, count: number}} Award
 * @typedef {(typeof CONTESTS)[number]["name"] | "pairs" | "sport"} AwardName
 * @typedef {{room: Room, runs: Run[], rows: number, cols: number}} Round
 */

/** Below these, a figure is nothing to boast of. */
const FEWEST_BEHIND = 3;
const SHORTEST_LINE = 4;
const SLOWEST_MS = 5000;

/** @type {(ms: number) => number} rounded up, so that "within" stays true */
const seconds = (ms) => Math.max(1, Math.ceil(ms / 100)) / 10;

/** @type {(count: number, least: number) => number} */
const from = (count, least) => (count >= least ? count : 0);

/** @type {(path: Cell[]) => number} */
const lengthOf = (path) =>
  path
    .slice(1)
    .reduce((sum, [row, col], i) => sum + Math.abs(row - path[i][0]) + Math.abs(col - path[i][1]), 0);

/** @type {(run: Run, at: number) => number} */
const pairsAt = ({ steps }, at) => steps.filter(([time]) => time <= at).at(-1)?.[1] ?? 0;

/** @type {(run: Run, round: Round) => number} how far whoever has the most pairs was once behind */
function comeback(run, { room, runs }) {
  const { rivals, sideOf } = rulesOf(room);
  if (!rivals || sideOf(run.standing)) return 0;
  if (runs.some((other) => other !== run && other.pairs >= run.pairs)) return 0;
  const gaps = runs.flatMap(({ steps }) => steps.map(([at, pairs]) => pairs - pairsAt(run, at)));
  return gaps.reduce((widest, gap) => Math.max(widest, gap), 0);
}

/** @type {(run: Run, round: Round) => number} */
function firstPair({ times: [first] }, { room, runs }) {
  // The replay of a game of several boards has only the last.
  if (rulesOf(room).pairsDealt(room) > room.pairs) return 0;
  return first === undefined || runs.some(({ times }) => times[0] < first) ? 0 : seconds(first);
}

/** @type {(run: Run, round: Round) => number} */
const roundTheOutside = ({ paths }, { rows, cols }) =>
  paths.filter((path) => path.some(([row, col]) => row < 1 || col < 1 || row > rows || col > cols)).length;

/**
 * @template {string} Name
 * @param {Name} name
 * @param {string} icon
 * @param {(run: Run, round: Round) => number} measure gives 0 for someone who can't have it
 * @param {1 | -1} [better] -1 if a lower figure is better
 */
const contest = (name, icon, measure, better = 1) => ({ name, icon, measure, better });

/** The best stories first. */
const CONTESTS = [
  contest("comeback", "redo", (run, round) => from(comeback(run, round), FEWEST_BEHIND)),
  contest("photo", "camera", ({ won }) => won),
  contest("streak", "flame", ({ standing }) => from(standing.streak, SHORTEST_STREAK)),
  contest("first", "flag", firstPair, -1),
  contest(
    "quick",
    "clock",
    ({ quickest = Number.POSITIVE_INFINITY }) => (quickest <= SLOWEST_MS ? seconds(quickest) : 0),
    -1,
  ),
  contest("long", "eye", ({ paths }) => from(Math.max(0, ...paths.map(lengthOf)), SHORTEST_LINE)),
  contest("outside", "globe", roundTheOutside),
  contest("turns", "shuffle", ({ paths }) => paths.filter(({ length }) => length === 4).length),
  contest("close", "camera", ({ lost }) => lost),
];

/**
 * One award for each player. Two get the same only when one of them has earned no other that is still free.
 *
 * @param {Round} round
 * @returns {Map<string, Award>} by player
 */
export function awardsFor(round) {
  const claims = CONTESTS.flatMap(({ name, icon, measure, better }) =>
    round.runs
      .map((run) => ({ player: run.standing.player, award: { name, icon, count: measure(run, round) } }))
      .filter(({ award }) => award.count > 0)
      .sort((p, q) => better * (q.award.count - p.award.count))
      .map((claim, place) => ({ ...claim, place })),
  ).sort((p, q) => p.place - q.place);

  /** @type {Map<string, Award>} */
  const awards = new Map();
  const given = new Set();
  for (const { player, award } of claims) {
    if (awards.has(player) || given.has(award.name)) continue;
    awards.set(player, award);
    given.add(award.name);
  }
  for (const { player, award } of claims) if (!awards.has(player)) awards.set(player, award);
  for (const { standing, times } of round.runs) {
    const played = times.length > 0 || rulesOf(round.room).pairsOf(standing) > 0;
    if (!awards.has(standing.player))
      awards.set(standing.player, {
        name: played ? "pairs" : "sport",
        icon: played ? "check" : "person",
        count: 0,
      });
  }
  return awards;
}
