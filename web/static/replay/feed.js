/** @import {Room} from "../game/protocol.js" */
/** @import {Action, State} from "../game/reducer.js" */
/** @import {Tape} from "./tape.js" */
import { stateFrom } from "../game/reducer.js";

/**
 * Feeds the views of live play from a tape, for someone who is none of the players.
 *
 * @param {Tape} tape
 * @param {AbortSignal} signal
 */
export function feedFrom(tape, signal) {
  const stateOf = (/** @type {Room} */ room) => ({
    ...stateFrom({ you: "", room, chat: [] }),
    picked: tape.player,
  });
  // Times inside an event are still the room's.
  const now = () => tape.replay.playedAt + tape.time;
  /** @type {((state: State, now: number) => void)[]} */
  const views = [];
  /** @type {((action: Action, before: State) => void)[]} */
  const listeners = [];

  /** @param {(typeof views)[number]} view */
  function tick(view) {
    views.push(view);
    view(feed.state, now());
  }

  const feed = {
    signal,
    state: stateOf(tape.room),
    tick,
    watch: tick,
    react: (/** @type {(typeof listeners)[number]} */ listener) => void listeners.push(listener),

    /** @param {string | undefined} player */
    pick(player) {
      if (player) tape.follow(player);
      feed.moved();
    },

    /** @param {number} [from] how many events had happened before, unless the tape has jumped */
    moved(from = tape.played) {
      for (let i = from; i < tape.played; i++) {
        feed.state = stateOf(tape.rooms[i + 1]);
        for (const listener of listeners) listener(tape.replay.events[i], stateOf(tape.rooms[i]));
      }
      feed.state = stateOf(tape.room);
      for (const view of views) view(feed.state, now());
    },
  };
  return feed;
}
