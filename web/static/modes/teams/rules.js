/** @import {Room} from "../../game/protocol.js" */

/** @typedef {{team: number, score: number, members: number}} Total */

/** Each team goes by one of the tiles' faces, so that it can be told without its colour. */
const MASCOTS = /** @type {const} */ (["crab", "whale", "frog", "chick"]);

/** @param {number} team from 1 */
export const mascotOf = (team) => MASCOTS[(team - 1) % MASCOTS.length];

/**
 * Adds up the pairs of each team that has anyone in it.
 *
 * @param {{team?: number, score: number}[]} players
 * @returns {Total[]}
 */
export function teamTotals(players) {
  return MASCOTS.map((_, i) => {
    const members = players.filter(({ team }) => team === i + 1);
    return {
      team: i + 1,
      score: members.reduce((sum, { score }) => sum + score, 0),
      members: members.length,
    };
  }).filter(({ members }) => members > 0);
}

/**
 * Whether a round that began now would have one team, which can't win.
 *
 * @param {Room} room
 */
export const hasOneTeam = ({ settings, players }) =>
  settings.mode === "teams" && teamTotals(players.filter(({ connected }) => connected)).length === 1;
