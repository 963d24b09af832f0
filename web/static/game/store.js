/** @import {Action, State} from "./reducer.js" */
import { reduce } from "./reducer.js";

/** @typedef {(state: State, action: Action, before: State) => void} Listener */

/** Holds the state, and tells its listeners of each action as it happens. */
export class Store {
  /** @type {Set<Listener>} */
  #listeners = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Action} action */
  dispatch(action) {
    const before = this.state;
    this.state = reduce(before, action);
    for (const listener of this.#listeners) listener(this.state, action, before);
  }

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal ends the subscription
   */
  subscribe(listener, signal) {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }
}
