/** @import {Room, Standing, TeamStanding} from "./protocol.js" */
import { teamTotals } from "../modes/teams/rules.js";

/**
 * How a round came out. The server decides it, and nothing in it depends on who is in the room now.
 *
 * @typedef {object} Result
 * @property {Standing[]} standings
 * @property {TeamStanding[]} teamStandings none unless it was played in teams
 * @property {Standing[]} winners
 * @property {Standing[]} champions who took the series with it
 * @property {number} length in ms
 * @property {number} levelsCleared
 */

/**
 * @param {Room} room after `finished`
 * @returns {Result}
 */
export function resultOf(room) {
  const { standings = [], champions = [] } = room;
  const {
    winners = [],
    teamStandings = [],
    length = 0,
    levelsCleared = 0,
  } = room.winners ? room : inferred(room);
  const among = (/** @type {string[]} */ ids) => standings.filter(({ player }) => ids.includes(player));
  return {
    standings,
    teamStandings,
    winners: among(winners),
    champions: among(champions),
    length,
    levelsCleared,
  };
}

/**
 * A result in format 1 has only its standings, and its replay is served as it was stored.
 *
 * @param {Room} room
 */
function inferred({ standings = [], stopped, timeUp, coop, board, startedAt = 0, endedAt = 0 }) {
  const counted = !stopped && !coop && standings.some(({ score }) => score > 0);
  const rankOf = (/** @type {number} */ team) =>
    standings.find((standing) => standing.team === team)?.rank ?? 1;
  return {
    winners: standings.filter(({ rank }) => counted && rank === 1).map(({ player }) => player),
    teamStandings: teamTotals(standings)
      .map(({ team, score }) => ({ team, score, rank: rankOf(team) }))
      .sort((p, q) => p.rank - q.rank),
    length: endedAt - startedAt,
    levelsCleared: coop && coop.level - (timeUp || board?.tiles.length ? 1 : 0),
  };
}

/**
 * How many sides some players are on.
 *
 * @param {Standing[]} standings
 */
export const countSides = (standings) => new Set(standings.map(({ team, player }) => team ?? player)).size;

/**
 * Whether the next round carries a series on. With other sides it begins another.
 *
 * @param {Room} room
 */
export function seriesGoesOn({ series, champions, teamWins, settings }) {
  const teams = settings.mode === "teams" ? settings.teams : 0;
  return Boolean(series) && series === settings.series && !champions && (teamWins?.length ?? 0) === teams;
}

/**
 * In a series of teams a player's wins are their team's.
 *
 * @type {(room: Room, player: {team?: number, wins: number}) => number}
 */
export const winsOf = ({ teamWins }, { team = 0, wins }) => (teamWins ? (teamWins[team - 1] ?? 0) : wins);
