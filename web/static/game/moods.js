// How each player feels, which their avatar shows.

/** @import {Player, Room} from "./protocol.js" */
import { resultOf } from "./result.js";
import { rulesOf } from "./rules.js";

export const MOODS = /** @type {const} */ (["calm", "ready", "streak", "frozen", "beaten", "winning"]);

/** @typedef {(typeof MOODS)[number]} Mood */

const PODIUM = 3;

/**
 * @param {Room} room before or in a round
 * @param {Player} player
 * @param {number} now
 * @param {{streak?: boolean, leads?: boolean, overtaken?: boolean}} form what the room alone doesn't say
 * @returns {Mood}
 */
export function moodOf(room, player, now, { streak, leads, overtaken }) {
  if (!player.connected) return "calm";
  if (room.phase !== "playing") return player.ready || room.phase === "countdown" ? "ready" : "calm";
  if (player.clearedAt) return "winning";
  if (!rulesOf(room).mayTap(player, now)) return "frozen";
  if (streak) return "streak";
  if (leads) return "winning";
  return overtaken ? "beaten" : "calm";
}

/**
 * What a result does to each of its players. A place on the podium, ahead of someone, is no defeat.
 *
 * @param {Room} room after `finished`
 * @returns {Map<string, Mood>}
 */
export function moodsAfter(room) {
  const result = resultOf(room);
  const { standings, winners } = result;
  const decided = { ...room, ...result, winners: winners.map(({ player }) => player), champions: [] };
  const last = Math.max(...standings.map(({ rank }) => rank));
  const lost = winners.length > 0 || Boolean(room.timeUp);
  /** @type {(id: string, rank: number) => Mood} */
  function mood(id, rank) {
    if (rulesOf(room).won(decided, id)) return "winning";
    return lost && (!rulesOf(room).rivals || rank > PODIUM || rank === last) ? "beaten" : "calm";
  }
  return new Map(standings.map(({ player, rank }) => [player, mood(player, rank)]));
}
