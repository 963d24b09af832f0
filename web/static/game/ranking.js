/** @import {Player, Room} from "./protocol.js" */

const LEADERS = 3;
/** A shorter run of quick pairs is not worth a mention. */
export const SHORTEST_STREAK = 3;

/** @typedef {Player & {rank?: number}} Racer has a rank once the server has decided it */

/**
 * @typedef {object} Placing
 * @property {Racer} player
 * @property {number} rank from 1; ties share one
 * @property {number} place from 0, on the full scoreboard
 * @property {number | null} slot from 0, on the short scoreboard of the leaders and me; null if not on it
 */

/**
 * Places each player by score, and those who have cleared a sprint by their time. The result is in the order
 * given, which also breaks ties.
 *
 * @param {Racer[]} players
 * @param {string} you
 * @returns {Placing[]}
 */
export function placings(players, you) {
  const order = [...players].sort(byMerit);
  return players.map((player) => {
    const place = order.indexOf(player);
    const rank = player.rank ?? order.findIndex((other) => byMerit(other, player) === 0) + 1;
    const slot = place < LEADERS || player.id === you ? Math.min(place, LEADERS) : null;
    return { player, rank, place, slot };
  });
}

/** @type {(p: Racer, q: Racer) => number} */
const byMerit = (p, q) =>
  (p.rank ?? 0) - (q.rank ?? 0) ||
  q.score - p.score ||
  (p.time ?? Number.MAX_VALUE) - (q.time ?? Number.MAX_VALUE);

/**
 * Everyone in the round, with the scores to show: once it is over, those of its result. Until a deal the room
 * still holds the last round's, which count on only in co-op.
 *
 * @param {Room} room
 * @returns {Racer[]}
 */
export function racers(room) {
  const { phase, players, removed = [], standings = [], next, startedAt = 0 } = room;
  if (phase === "countdown" && !next)
    return players.map((player) => ({ ...player, score: 0, time: undefined }));
  if (phase === "finished") {
    return standings.map(({ player: id, score, carried = 0, ...standing }) => ({
      ...{ id, seat: 0, connected: true, ready: false },
      ...standing,
      score: score + carried,
    }));
  }
  return [...players, ...removed].map((player) => ({
    ...player,
    score: player.score + (player.carried ?? 0),
    // Format 1 kept only when the last pair arrived.
    time: player.time ?? (player.clearedAt && player.clearedAt - startedAt),
  }));
}

/**
 * Whoever has cleared their own board in the least time.
 *
 * @param {Room} room
 */
export const quickest = (room) =>
  racers(room)
    .filter(({ time }) => time)
    .sort(byMerit)
    .at(0);
