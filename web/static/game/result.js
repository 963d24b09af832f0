/** @import {Outcome, Room, Standing} from "./protocol.js" */
/** @import {Entrant} from "./rules.js" */
import { inferOutcome } from "./format1.js";
import { rulesNamed, sideOf } from "./rules.js";

/**
 * How a round came out. The server decides it, and nothing in it depends on who is in the room now.
 * `champions` took the series with this round, and `length` is in ms.
 *
 * @typedef {Omit<Partial<Outcome>, "winners" | "champions">
 *   & {standings: Standing[], winners: Standing[], champions: Standing[], length: number}} Result
 */

/**
 * @param {Room} room after `finished`
 * @returns {Result}
 */
export function resultOf(room) {
  const outcome = room.winners ? room : { ...room, ...inferOutcome(room) };
  const { standings = [], winners = [], champions = [], length = 0 } = outcome;
  const among = (/** @type {string[]} */ ids) => standings.filter(({ player }) => ids.includes(player));
  return { ...outcome, standings, winners: among(winners), champions: among(champions), length };
}

/**
 * How many sides some players are on. A player with no side counts as one.
 *
 * @param {Standing[]} standings
 */
export const countSides = (standings) =>
  new Set(standings.map((standing) => sideOf(standing) ?? standing.player)).size;

/**
 * The wins of each side, if the latest round was part of a series between sides.
 *
 * @param {Room} room
 */
export const sideWins = (room) => rulesNamed(room.mode).sideWins(room);

/**
 * Whether the next round carries a series on. With other sides it begins another.
 *
 * @param {Room} room
 */
export function seriesGoesOn(room) {
  const { series, champions, settings } = room;
  const sameSides = [room.mode, settings.mode].every((mode) => rulesNamed(mode).keepsSides(room));
  return Boolean(series) && series === settings.series && !champions && sameSides;
}

/**
 * In a series between sides, a player's wins are their side's.
 *
 * @type {(room: Room, player: Entrant & {wins: number}) => number}
 */
export function winsOf(room, player) {
  const wins = sideWins(room);
  return wins ? (wins[(sideOf(player) ?? 0) - 1] ?? 0) : player.wins;
}
