// A race in which the pairs of each team add up.

/** @import {ModeRules} from "../../game/rules.js" */
import { changeAll } from "../../game/room.js";

/** @typedef {{team: number, score: number, members: number}} Total */

export const TEAMS = [1, 2, 3, 4];

/** @type {ModeRules} */
export const rules = {
  name: "teams",
  seatFields: ["team", "pinned"],
  sides: ({ teams }) => teams,
  keepsSides: ({ settings, teamWins, regrouped }) =>
    settings.mode === "teams" && teamWins?.length === settings.teams && !regrouped,
  sideOf: ({ team }) => team,
  sideWins: ({ teamWins }) => teamWins,
  ownEvents: {
    teamed: (room, { teams, chosen }) =>
      changeAll(room, ({ id }) => (id in teams ? { team: teams[id], pinned: chosen } : {})),
  },
  sharedEvents: {
    started: (room, { teamWins }) => ({ ...room, teamWins }),
    configured(room, { settings }) {
      const regroups = settings.mode === "teams" && room.teamWins && room.teamWins.length !== settings.teams;
      return regroups ? { ...room, regrouped: true } : room;
    },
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
