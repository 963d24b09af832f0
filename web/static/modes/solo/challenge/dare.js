/** @import {Replay, Standing} from "../../../game/protocol.js" */

import { hasOwnBoards, rulesOf } from "../../../game/rules.js";
import { endOf } from "../../../recap/statistics.js";

/**
 * @typedef {object} Dare
 * @property {number} time to beat, in ms
 * @property {Standing[]} by those who set it; more than one if they shared a board
 * @property {string} query names the player in a link, if the round had a board for each
 */

/**
 * The time that a replay sets. With a board each it is the given player's, or else the winner's.
 *
 * @param {Replay} replay
 * @param {string | null} [player]
 * @returns {Dare | null} null if the board wasn't cleared, or not by play alone
 */
export function dareIn(replay, player) {
  const { room, events } = replay;
  const { standings, at, length = at } = endOf(replay);
  if (!rulesOf(room).setsBests) return null;
  if (hasOwnBoards(room)) {
    const cleared = standings.filter(({ time, removed }) => time && !removed);
    const one = cleared.find((standing) => standing.player === player) ?? cleared[0];
    return one?.time
      ? { time: one.time, by: [one], query: `?player=${encodeURIComponent(one.player)}` }
      : null;
  }
  const by = standings.filter(({ score }) => score > 0);
  if (by.length === 0 || events.filter(({ type }) => type === "matched").length < room.pairs) return null;
  return { time: by[0].time ?? length, by, query: "" };
}
