/** @import {Command} from "../game/protocol.js" */
/** @import {Action, State} from "../game/reducer.js" */
/** @import {Store} from "../game/store.js" */
/** @import {Seat} from "../net/seat.js" */
import { explain } from "../ui/language.js";
import { toast } from "../ui/toast.js";

/** One timer for every view that shows the time, so that a phone is woken once for them all. */
const beat = new EventTarget();
let _beating = 0;

/** @typedef {Pick<RoomContext, "state" | "watch" | "react" | "tick" | "pick" | "signal">} Feed all of it that a replay has too */

/** What a view of a room is given: the state to draw, a way to act, and a lifetime that ends its listeners. */
export class RoomContext {
  #store;
  /** @type {((command: Command) => void)[]} */
  #actListeners = [];
  #life = new AbortController();
  signal = this.#life.signal;

  /**
   * @param {Store} store
   * @param {Seat} seat
   * @param {AbortSignal} outer this context ends when that does, if not before
   */
  constructor(store, seat, outer) {
    this.#store = store;
    this.seat = seat;
    outer.addEventListener("abort", () => this.end(), { signal: this.signal });
  }

  get state() {
    return this.#store.state;
  }

  /**
   * Draws the state now, and after each change.
   *
   * @param {(state: State) => void} draw
   */
  watch(draw) {
    if (this.signal.aborted) return;
    draw(this.state);
    this.#store.subscribe((state) => draw(state), this.signal);
  }

  /**
   * Hears each action, for what is shown once rather than for as long as it is so.
   *
   * @param {(action: Action, before: State) => void} listener
   */
  react(listener) {
    this.#store.subscribe((_, action, before) => listener(action, before), this.signal);
  }

  /**
   * Draws what depends on the room's time: now, after each change, and often in between.
   *
   * @param {(state: State, now: number) => void} draw
   */
  tick(draw) {
    const redraw = () => draw(this.state, this.seat.now());
    this.watch(redraw);
    _beating ||= setInterval(() => beat.dispatchEvent(new Event("beat")), 100);
    beat.addEventListener("beat", redraw, { signal: this.signal });
  }

  /**
   * Sends a command, and tells the player if it is refused.
   *
   * @param {Command} command
   */
  async act(command) {
    for (const listener of this.#actListeners) listener(command);
    const answer = await this.seat.send(command);
    if (answer.type === "refused") toast(explain(answer));
    return answer.type === "ok";
  }

  /**
   * Hears each command that goes through this context's `act`, including those that will cause no event.
   *
   * @param {(command: Command) => void} listener
   */
  onAct(listener) {
    this.#actListeners.push(listener);
  }

  /** @param {string[]} players */
  mute(players) {
    this.#store.dispatch({ type: "muted", players });
  }

  /** @param {string | undefined} player */
  pick(player) {
    this.#store.dispatch({ type: "picked", player });
  }

  /** A context for a part of the page that may go sooner than the rest. */
  child() {
    return new RoomContext(this.#store, this.seat, this.signal);
  }

  end() {
    this.#life.abort();
  }
}
