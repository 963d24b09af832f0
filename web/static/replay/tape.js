/** @import {Replay, Room} from "../game/protocol.js" */
import { apply, onMyBoard } from "../game/room.js";
import { hasOwnBoards } from "../game/rules.js";
import { endOf } from "../recap/statistics.js";

/** A position in a replay, which can be moved either way. */
export class Tape {
  /** In ms from the deal. */
  time = 0;
  /** How many events have happened. Time alone can't say, since several may share a moment. */
  played = 0;
  /** @type {Room[]} the room before each event, and after the last */
  rooms = [];
  /** @type {number[]} the values of `played` that a step stops at: between one move and the next */
  #stops = [];

  /**
   * @param {Replay} replay
   * @param {string} player whose board to follow, if each has their own
   */
  constructor(replay, player) {
    this.replay = replay;
    this.duration = endOf(replay).at;
    this.player = player;
    this.follow(player);
  }

  get room() {
    return this.rooms[this.played];
  }

  get ended() {
    return this.played === this.replay.events.length;
  }

  /** @param {string} player */
  follow(player) {
    const { room, events } = this.replay;
    this.player = player;
    this.rooms = [hasOwnBoards(room) ? { ...room, deal: room.board } : room];
    for (const [i, event] of events.entries()) this.rooms.push(apply(this.rooms[i], event, player));
    const moves = events.flatMap((event, i) =>
      (event.type === "matched" || event.type === "shuffled" || event.type === "changed") &&
      onMyBoard(room, event, player)
        ? i
        : [],
    );
    // A move's stop comes after the credit that goes with it.
    const after = moves.map((i) => (events[i + 1]?.type === "credited" ? i + 2 : i + 1));
    const endsWithMove = events[(after.at(-1) ?? 0) - 1]?.at === this.duration;
    this.#stops = [0, ...(endsWithMove ? after.slice(0, -1) : after), events.length];
  }

  /** @param {number} time */
  seek(time) {
    const { events } = this.replay;
    this.time = Math.max(0, Math.min(time, this.duration));
    const next = events.findIndex(({ at }) => at > this.time);
    this.played = next < 0 ? events.length : next;
  }

  /** @param {1 | -1} way */
  step(way) {
    const ahead = this.#stops.filter((stop) => (stop - this.played) * way > 0);
    this.played = ahead.at(way > 0 ? 0 : -1) ?? this.played;
    this.time = this.replay.events[this.played - 1]?.at ?? 0;
  }
}
