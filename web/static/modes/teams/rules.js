// A race in which the pairs of each team add up.

/** @import {ModeRules} from "../../game/rules.js" */
import { changeAll } from "../../game/room.js";

/** @typedef {{team: number, score: number, members: number}} Total */

export const TEAMS = [1, 2, 3, 4];

/** @type {ModeRules} */
export const rules = {
  name: "teams",
  seatFields: ["team"],
  sides: ({ teams }) => teams,
  sideOf: ({ team }) => team,
  sideWins: ({ teamWins }) => teamWins,
  ownEvents: {
    teamed: (room, { teams }) => changeAll(room, ({ id, team }) => ({ team: teams[id] ?? team })),
  },
  sharedEvents: {
    started: (room, { teamWins }) => ({ ...room, teamWins }),
  },
};

/**
 * Adds up the pairs of each team that has anyone in it.
 *
 * @param {{team?: number, score: number}[]} players
 * @returns {Total[]}
 */
export function teamTotals(players) {
  return TEAMS.map((team) => {
    const members = players.filter((player) => player.team === team);
    return { team, score: members.reduce((sum, { score }) => sum + score, 0), members: members.length };
  }).filter(({ members }) => members > 0);
}
