// What rooms and replays in format 1 leave unsaid. They are served as they were stored, so this file knows the
// modes of that time by name, and has its own types for their fields.

/** @import {Player, Room, Standing} from "./protocol.js" */

/** @param {Room} room */
export const hadOwnBoards = ({ mode }) => mode === "sprint";

/**
 * How long a player took to clear their own board. Only the arrival of their last pair was kept.
 *
 * @type {(player: Player, room: Room) => number | undefined}
 */
export const clearingTime = ({ clearedAt }, { startedAt = 0 }) => clearedAt && clearedAt - startedAt;

/**
 * The rest of a result, which had only its standings.
 *
 * @param {Room & {coop?: {level: number}}} room
 */
export function inferOutcome({ standings = [], stopped, timeUp, coop, board, startedAt = 0, endedAt = 0 }) {
  const counted = !stopped && !coop && standings.some(({ score }) => score > 0);
  return {
    winners: standings.filter(({ rank }) => counted && rank === 1).map(({ player }) => player),
    teamStandings: teamStandings(standings),
    length: endedAt - startedAt,
    levelsCleared: coop && coop.level - (timeUp || board?.tiles.length ? 1 : 0),
  };
}

/** @param {(Standing & {team?: number})[]} standings */
function teamStandings(standings) {
  /** @type {{team: number, score: number, rank: number}[]} */
  const teams = [];
  for (const { team, score, rank } of standings) {
    if (!team) continue;
    teams[team] ??= { team, score: 0, rank };
    teams[team].score += score;
  }
  return teams.filter(Boolean).sort((p, q) => p.rank - q.rank);
}
