/** @import {RoundPack} from "../game/source.js" */
/** @import {Command, Message, Pair} from "../game/protocol.js" */
/** @import {Answer} from "./protocol.js" */
/** @import {Trouble} from "../game/reducer.js" */
import { isWatching, stateFrom } from "../game/reducer.js";
import { onMyBoard, playerOf } from "../game/room.js";
import { isCrowd, rulesOf } from "../game/rules.js";
import { moveFor } from "../game/selection.js";
import { Store } from "../game/store.js";
import { backoff, Socket } from "./socket.js";
import { announceSeat } from "./tabs.js";

/** A store that has lost its data gets the room back from a replica within this time. */
const NO_ROOM_PATIENCE_MS = 15_000;
/** A tap this soon after a reshuffle was aimed at the old board. */
const REACTION_MS = 450;
/** How many tries at a socket fail for each time that the server is asked why. */
const DROPS_PER_DIAGNOSIS = 3;

/** @typedef {"no_room" | "room_full" | "locked" | "removed" | "closed" | "banned" | "replaced" | "bad_request" | "signed_out"} Ending */

/** @type {Ending[]} */
const FINAL_REFUSALS = ["no_room", "room_full", "locked", "removed", "banned", "bad_request", "signed_out"];
/** @type {Trouble[]} */
const PASSING_REFUSALS = ["unavailable", "rate_limited", "server_full"];
/** @type {Record<number, Ending | undefined>} */
const FINAL_CLOSES = { 4001: "replaced", 4002: "removed", 4003: "closed", 4004: "banned" };

/**
 * @typedef {object} SeatListener
 * @property {(store: Store) => void} seated called once, with the store that follows the room from then on
 * @property {(trouble: Trouble) => void} delayed the first join must wait
 * @property {(refusal: Answer & {type: "refused"}) => void} [refused] a claim was, or a join that will be tried again
 * @property {() => Promise<Trouble>} diagnose asks why the socket won't open
 * @property {(client: string, notice?: string) => void} ponged names the version of the client that the server has
 * @property {(ending: Ending) => void} ended the seat is lost or was refused, and the socket is closed
 */

/** @type {() => {drops: number, cause: Trouble}} */
const newOutage = () => ({ drops: 0, cause: "offline" });

/** A player's or a spectator's place in a room. It joins, joins again after every drop, and feeds the store. */
export class Seat {
  #socket;
  #token;
  #name;
  #avatar;
  /** Whether to join as a spectator. Unknown, it is left to the server, which remembers. */
  #watch;
  #listener;
  /** @type {Store | null} */
  #store = null;
  #seq = 0;
  #joinRetry = 0;
  /** @type {number | null} */
  #missingSince = null;
  #shuffledAt = Number.NEGATIVE_INFINITY;
  /** The drops since the socket last opened, and what is known of their cause. */
  #outage = newOutage();
  /** Another tab has taken the seat, and joining again would take it back. */
  #taken = false;
  #stopAnswering;

  /**
   * @param {string} url of the room's websocket
   * @param {{token: string, name: string, avatar?: string, watch?: boolean}} identity
   * @param {SeatListener} listener
   */
  constructor(url, { token, name, avatar, watch }, listener) {
    this.#token = token;
    this.#name = name;
    this.#avatar = avatar;
    this.#watch = watch;
    this.#listener = listener;
    this.#socket = new Socket(url, {
      opened: () => {
        this.#outage = newOutage();
        this.#join(0);
      },
      ponged: listener.ponged,
      received: (message) => this.#receive(message),
      dropped: (code) => this.#dropped(code),
    });
    this.#stopAnswering = announceSeat(url, token, {
      isAlive: async () => (await this.send({ type: "ping" })).type === "ok",
      taken: () => this.#giveWay(),
    });
  }

  /** The room's time. */
  now() {
    return this.#socket.clock.now();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Answer>}
   */
  async send(command) {
    const link = this.#store?.state.link;
    if (link !== "online" && link !== "unavailable") return { type: "refused", reason: "offline" };
    return this.#socket.send(command);
  }

  /**
   * Plays a tap. A pair goes from the screen at once, and stays pending until the server answers.
   *
   * @param {number} tile
   * @param {RoundPack} [pack]
   */
  async tap(tile, pack) {
    const store = this.#store;
    if (store?.state.link !== "online" || performance.now() - this.#shuffledAt < REACTION_MS) return;
    const move = moveFor(store.state, tile, this.now(), pack);
    if (!move) return;
    store.dispatch(move);
    if (move.type === "mistaken")
      this.send({ type: "mismatch", round: store.state.room.round, a: move.a.id, b: move.b.id });
    if (move.type !== "claimed") return;
    const answer = await this.#claim(store, move.claim);
    store.dispatch({
      type: "answered",
      claim: move.claim,
      refusal: answer.type === "ok" ? undefined : answer.reason,
    });
    if (answer.type === "refused") this.#listener.refused?.(answer);
  }

  /**
   * On a slow link a claim may meet a wait that its player had not yet seen. A mode may keep it until that is over.
   *
   * @param {Store} store
   * @param {Pair} pair
   */
  async #claim(store, pair) {
    const send = () => this.send({ type: "claim", round: store.state.room.round, ...pair });
    const answer = await send();
    const { room, you } = store.state;
    const me = playerOf(room, you);
    const retryAt =
      me && answer.type === "refused" && answer.reason === "waiting" && rulesOf(room).retryAt(me);
    if (!retryAt) return answer;
    await new Promise((resolve) => setTimeout(resolve, retryAt - this.now()));
    return store.state.pending.includes(pair) ? send() : answer;
  }

  /**
   * The command that gives up the seat to watch, or takes one.
   *
   * @param {boolean | undefined} watch
   * @returns {Command}
   */
  joining(watch) {
    return {
      type: "join",
      token: this.#token,
      name: this.#name,
      avatar: this.#avatar,
      watch,
      language: globalThis.document?.documentElement.lang,
    };
  }

  probe() {
    this.#socket.probe();
  }

  /**
   * Phones drop the socket while their owner is in another app, often without telling the page.
   *
   * @param {AbortSignal} signal
   */
  probeOnWaking(signal) {
    const probe = () => this.probe();
    document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, probe, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && probe(), { signal });
  }

  leave() {
    clearTimeout(this.#joinRetry);
    this.#socket.close();
    this.#stopAnswering();
  }

  #giveWay() {
    this.#taken = true;
    // A link that works is left for the server to close, or the room would see the player leave and return.
    if (this.#store?.state.link === "online") this.probe();
    else this.#end("replaced");
  }

  /** @param {number} failures */
  async #join(failures) {
    clearTimeout(this.#joinRetry);
    const answer = await this.#socket.send(this.joining(this.#watch));
    if (answer.type === "ok" || answer.reason === "offline") return;

    const ending = FINAL_REFUSALS.find((reason) => reason === answer.reason);
    if (ending && !(ending === "no_room" && this.#roomMayReturn())) return this.#end(ending);
    const trouble = PASSING_REFUSALS.find((reason) => reason === answer.reason);
    if (trouble) this.#wait(trouble);
    this.#listener.refused?.(answer);
    this.#joinRetry = setTimeout(() => this.#join(failures + 1), backoff(failures));
  }

  #roomMayReturn() {
    this.#missingSince ??= Date.now();
    return this.#store !== null && Date.now() - this.#missingSince < NO_ROOM_PATIENCE_MS;
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "state") {
      this.#seq = message.seq;
      this.#missingSince = null;
      const state = stateFrom(message);
      this.#watch = isWatching(state);
      if (!this.#store) {
        this.#store = new Store(state);
        return this.#listener.seated(this.#store);
      }
    } else if ("seq" in message && message.seq !== ++this.#seq && !this.#maySkip()) {
      // An event is missing, and joining again brings the whole state.
      return this.#socket.drop();
    }
    if (!this.#store) return;
    const { room, you } = this.#store.state;
    if (message.type === "shuffled" && onMyBoard(room, message, you)) this.#shuffledAt = performance.now();
    if (message.type === "renamed" && message.player === you && !message.nameGiven) this.#name = message.name;
    if (message.type === "avatarSet" && message.player === you) this.#avatar = message.avatar;
    this.#store.dispatch(message);
  }

  #maySkip() {
    return this.#store !== null && isCrowd(this.#store.state.room);
  }

  /** @param {number} [code] */
  async #dropped(code = 0) {
    const ending = FINAL_CLOSES[code] ?? (this.#taken && "replaced");
    if (ending) return this.#end(ending);
    const outage = this.#outage;
    this.#wait(outage.cause);
    // The cause is shown only if the next try fails too: a server that has just come back answers `no_upgrade`,
    // which would wrongly blame a proxy.
    if (++outage.drops % DROPS_PER_DIAGNOSIS === 0) outage.cause = await this.#listener.diagnose();
  }

  /** @param {Trouble} cause */
  #wait(cause) {
    if (this.#store) this.#store.dispatch({ type: "dropped", cause });
    else this.#listener.delayed(cause);
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.leave();
    this.#listener.ended(ending);
  }
}
