/** @import {Player, Room} from "./protocol.js" */

const LEADERS = 3;
/** A shorter run of quick pairs is not worth a mention. */
export const SHORTEST_STREAK = 3;

/**
 * @typedef {object} Placing
 * @property {Player} player
 * @property {number} rank from 1; ties share one
 * @property {number} place from 0, on the full scoreboard
 * @property {number | null} slot from 0, on the short scoreboard of the leaders and me; null if not on it
 */

/**
 * Places each player by score, and those who have cleared a sprint by their time. The result is in the order
 * given, which also breaks ties.
 *
 * @param {Player[]} players
 * @param {string} you
 * @returns {Placing[]}
 */
export function placings(players, you) {
  const order = [...players].sort(byMerit);
  return players.map((player) => {
    const place = order.indexOf(player);
    const rank = order.findIndex((other) => byMerit(other, player) === 0) + 1;
    const slot = place < LEADERS || player.id === you ? Math.min(place, LEADERS) : null;
    return { player, rank, place, slot };
  });
}

/** @type {(p: Player, q: Player) => number} */
const byMerit = (p, q) =>
  q.score - p.score || (p.clearedAt ?? Number.MAX_VALUE) - (q.clearedAt ?? Number.MAX_VALUE);

/**
 * The players with the scores to show. Until a deal the room still holds the last round's, which count on
 * only in co-op.
 *
 * @param {Room} room
 * @returns {Player[]}
 */
export function racers({ phase, players, next }) {
  if (phase === "countdown" && !next)
    return players.map((player) => ({ ...player, score: 0, clearedAt: undefined }));
  return players.map((player) => ({ ...player, score: player.score + (player.carried ?? 0) }));
}
