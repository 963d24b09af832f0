/** @import {Player, Room} from "./protocol.js" */
import { clearingTime } from "./format1.js";
import { hearsRivals, rulesOf, sideOf } from "./rules.js";

const LEADERS = 3;
/** A shorter run of quick pairs is not worth a mention. */
export const SHORTEST_STREAK = 3;
/** The longest pause that a streak survives, by the server's rule. */
export const STREAK_MS = 4000;

/** @typedef {Player & {rank?: number}} Racer has a rank once the server has decided it */

/**
 * @typedef {object} Placing
 * @property {Racer} player
 * @property {number} rank from 1; ties share one
 * @property {number} place from 0, on the full scoreboard
 * @property {number | null} slot from 0, on the short scoreboard of the leaders and me; null if not on it
 */

/**
 * Places each player by score, and those who have cleared their own board by their time. The result is in the order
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
 * still holds the last round's, which count on only if the same game continues.
 *
 * @param {Room} room
 * @returns {Racer[]}
 */
export const racers = (room) => withScores(room).filter((player) => rulesOf(room).plays(room, player));

/** @type {(room: Room) => Racer[]} */
function withScores(room) {
  const { phase, players, removed = [], standings = [] } = room;
  const { continues, pairsOf } = rulesOf(room);
  if (phase === "countdown" && !continues(room))
    return players.map((player) => ({ ...player, score: 0, time: undefined }));
  if (phase === "finished") {
    return standings.map(({ player: id, ...standing }) => ({
      ...{ id, seat: 0, connected: true, ready: false },
      ...standing,
      score: pairsOf(standing),
    }));
  }
  return [...players, ...removed].map((player) => ({
    ...player,
    score: pairsOf(player),
    time: player.time ?? clearingTime(player, room),
  }));
}

/**
 * With a board each, those who are still at theirs, from the leader down, with any who are away last.
 *
 * @param {Room} room
 */
export const stillRacing = (room) =>
  racers(room)
    .filter(({ time, removed }) => !time && !removed)
    .sort((p, q) => Number(q.connected) - Number(p.connected) || byMerit(p, q));

/**
 * The few players whom a small screen shows beside my board: any whom I have picked, the best of those who are still
 * racing, and those who are closest to me.
 *
 * @type {(room: Room, you: string, picked: string | undefined, count: number) => string[]}
 */
export function nearestRivals(room, you, picked, count) {
  const all = racers(room);
  const mine = all.find(({ id }) => id === you)?.score ?? room.pairs;
  const leader = stillRacing(room).find(({ id }) => id !== you)?.id;
  /** @param {Racer} rival */
  function distance({ id, score, time, connected, removed }) {
    if (id === picked || id === leader) return -1;
    return Math.abs(score - mine) + (connected && !removed && !time ? 0 : room.pairs);
  }
  const rivals = all.filter(({ id }) => id !== you).sort((p, q) => distance(p) - distance(q));
  return rivals.slice(0, count).map(({ id }) => id);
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

/** @typedef {{key: string | number, side?: number, players: Racer[]}} Lead held by a side, or by one player. The best of them is first */

/**
 * Who is ahead of everyone else in a round between rivals. In a tie nobody is.
 *
 * @param {Room} room
 * @returns {Lead | undefined}
 */
export function leadOf(room) {
  const { rivals, sides } = rulesOf(room);
  if (room.phase !== "playing" || !rivals || !hearsRivals(room)) return undefined;
  const order = racers(room).sort(byMerit);
  if (sides(room.settings) === 0) {
    const [first, second] = order;
    return second && byMerit(first, second) < 0 ? { key: first.id, players: [first] } : undefined;
  }
  const [first, second] = [...new Set(order.map(sideOf))]
    .map((side) => {
      const players = order.filter((player) => sideOf(player) === side);
      return { key: side ?? 0, side, players, pairs: players.reduce((sum, { score }) => sum + score, 0) };
    })
    .sort((a, b) => b.pairs - a.pairs);
  return second && first.pairs > second.pairs ? first : undefined;
}
