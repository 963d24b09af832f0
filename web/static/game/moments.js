// The turns in a round that deserve a flourish.

/** @import {Room} from "./protocol.js" */
/** @import {Lead} from "./ranking.js" */
import { leadOf } from "./ranking.js";
import { playerOf } from "./room.js";
import { hasOwnBoards, rulesOf } from "./rules.js";

const LAST_PAIRS = 5;
/** In a close race the lead may change with every pair. */
const BETWEEN_LEADS_MS = 5000;

/** @typedef {{type: "lead", lead: Lead} | {type: "lastPairs", count: number}} Moment */

/**
 * The pairs on my board. With a board each, a spectator has only the deal, and is told what the leader has left.
 *
 * @type {(room: Room, you: string) => number}
 */
export function pairsLeft(room, you) {
  const watched = hasOwnBoards(room) && !playerOf(room, you);
  const taken = watched ? Math.max(0, ...room.players.map(rulesOf(room).pairsOf)) : 0;
  return (room.board?.tiles.length ?? 0) / 2 - taken;
}

/**
 * Whether a board is down to its last pairs. One that was dealt with few more has no such end.
 *
 * @type {(room: Room, left: number) => boolean}
 */
export const isEnding = ({ phase, pairs }, left) =>
  phase === "playing" && pairs >= 2 * LAST_PAIRS && left > 0 && left <= LAST_PAIRS;

/**
 * Returns a function to show the room to, now and then, which says if a moment has come. What was so when a round
 * was first seen is no news, and nor is its first pair.
 *
 * @returns {(room: Room, you: string, now: number) => Moment | undefined}
 */
export function momentSpotter() {
  /** @type {{round: number, ending: boolean, leader?: Lead["key"], ledAt: number} | undefined} */
  let seen;
  return (room, you, now) => {
    if (room.phase !== "playing") return undefined;
    const [lead, count] = [leadOf(room), pairsLeft(room, you)];
    const ending = isEnding(room, count);
    if (seen?.round !== room.round) seen = { round: room.round, ending, ledAt: Number.NEGATIVE_INFINITY };
    seen.leader ??= lead?.key;

    if (ending && !seen.ending) {
      // A lead that changed with the same pair waits, or it would be shown over this.
      Object.assign(seen, { ending, ledAt: Math.max(seen.ledAt, now - BETWEEN_LEADS_MS / 2) });
      return { type: "lastPairs", count };
    }
    if (!lead || lead.key === seen.leader || now - seen.ledAt < BETWEEN_LEADS_MS) return undefined;
    Object.assign(seen, { leader: lead.key, ledAt: now });
    return { type: "lead", lead };
  };
}
