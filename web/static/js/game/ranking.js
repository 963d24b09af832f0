/** @import {Player} from "./protocol.js" */

const LEADERS = 3;

/**
 * @typedef {object} Placing
 * @property {Player} player
 * @property {number} rank from 1; ties share one
 * @property {number} place from 0, on the full scoreboard
 * @property {number | null} slot from 0, on the short scoreboard of the leaders and me; null if not on it
 */

/**
 * Places each player by score. The result is in the order given, which also breaks ties.
 *
 * @param {Player[]} players
 * @param {string} you
 * @returns {Placing[]}
 */
export function placings(players, you) {
  const order = [...players].sort((p, q) => q.score - p.score);
  return players.map((player) => {
    const place = order.indexOf(player);
    const rank = order.findIndex(({ score }) => score === player.score) + 1;
    const slot = place < LEADERS || player.id === you ? Math.min(place, LEADERS) : null;
    return { player, rank, place, slot };
  });
}
