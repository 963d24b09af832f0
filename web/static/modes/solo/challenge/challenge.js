/** @import {Board, Replay, Standing} from "../../../game/protocol.js" */
/** @import {Changes} from "../../../net/api.js" */

import { hasOwnBoards, rulesOf } from "../../../game/rules.js";
import { endOf } from "../../../recap/statistics.js";

/**
 * @typedef {object} Challenge
 * @property {number} time to beat, in ms
 * @property {Standing[]} by those who set it; more than one if they shared a board
 * @property {boolean} assisted
 * @property {string} query names the player in a link, if the round had a board for each
 */

/**
 * The time that a replay sets. With a board each it is the given player's, or else the winner's.
 *
 * @param {Replay} replay
 * @param {string | null} [player]
 * @returns {Challenge | null} null if the board wasn't cleared, or not by play alone
 */
export function challengeIn(replay, player) {
  const { room, events } = replay;
  const { standings, at, length = at } = endOf(replay);
  if (!rulesOf(room).setsBests) return null;
  if (hasOwnBoards(room)) {
    const cleared = standings.filter(({ time, removed }) => time && !removed);
    const one = cleared.find((standing) => standing.player === player) ?? cleared[0];
    return one?.time
      ? { time: one.time, by: [one], assisted: false, query: `?player=${encodeURIComponent(one.player)}` }
      : null;
  }
  const by = standings.filter(({ score }) => score > 0);
  if (by.length === 0 || events.filter(({ type }) => type === "matched").length < room.pairs) return null;
  return { time: by[0].time ?? length, by, assisted: Boolean(room.assisted && !room.day), query: "" };
}

/**
 * The settings of a solo room with a replay's deal.
 *
 * @param {Replay} replay
 * @returns {Changes}
 */
export const settingsFor = ({ room }) => ({
  mode: "solo",
  countdown: 0,
  board: boardText(room.board),
  gravity: room.gravity,
  ring: room.settings.ring,
});

/** @param {Board} board */
function boardText({ rows, cols, tiles }) {
  const kinds = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const { row, col, kind } of tiles) kinds[row - 1][col - 1] = kind;
  // A single column of 10s and 11s would be refused as an outline, but not with decimals.
  return kinds.map((line) => (cols === 1 ? `${line[0]}.0` : line.join(" "))).join("\n");
}
