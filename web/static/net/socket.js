/** @import {Command, Message} from "../game/protocol.js" */
/** @import {Answer} from "./protocol.js" */
import { Clock } from "./clock.js";

const HEARTBEAT_MS = 4000;
const PATIENCE_MS = 6000;
const PROBE_PATIENCE_MS = 1500;

/** @type {Answer} */
const OFFLINE = { type: "refused", reason: "offline" };

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(message: Message) => void} received anything but an answer
 * @property {(client: string, notice?: string) => void} ponged names the version of the client that the server has
 * @property {(code?: number) => void} dropped the socket will open again, unless it is closed now
 */

/** A websocket that matches answers to commands, notices when it has died, and opens itself again. */
export class Socket {
  clock = new Clock();

  #url;
  #listener;
  /** @type {WebSocket | null} */
  #ws = null;
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #lastId = 0;
  #failures = 0;
  #closed = false;
  /** The next ping or, with no connection, the next try. */
  #next = 0;
  /** Gives up on the connection, unless it opens or answers its ping first. */
  #deadline = 0;

  /**
   * @param {string} url
   * @param {SocketListener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.#open();
  }

  /**
   * Never rejects: a command that can't be sent, or whose answer is lost, is refused as `offline`.
   *
   * @param {Command} command
   * @returns {Promise<Answer>}
   */
  send(command) {
    if (this.#ws?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#ws.send(JSON.stringify({ ...command, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Checks the connection now. One that slept with its device can look open, and be dead. */
  probe() {
    if (this.#closed) return;
    this.#failures = 0;
    if (this.#ws?.readyState === WebSocket.OPEN) this.#ping(PROBE_PATIENCE_MS);
    else this.#open();
  }

  /**
   * Gives up on this connection, and opens another shortly.
   *
   * @param {number} [code] the server's close code, if it sent one
   */
  drop(code) {
    this.#release();
    this.#next = setTimeout(() => this.#open(), backoff(this.#failures++));
    this.#listener.dropped(code);
  }

  close() {
    this.#closed = true;
    this.#release();
  }

  #open() {
    this.#release();
    const ws = new WebSocket(this.#url);
    ws.onopen = () => {
      this.#ping(PATIENCE_MS);
      this.#listener.opened();
    };
    ws.onmessage = ({ data }) => {
      for (const message of JSON.parse(data)) {
        // A listener may drop the connection in the middle of a frame.
        if (this.#ws === ws) this.#receive(message);
      }
    };
    ws.onclose = ({ code }) => this.drop(code);
    this.#ws = ws;
    this.#expectWithin(PATIENCE_MS);
  }

  /** @param {Message | (Answer & {id: number})} message */
  #receive(message) {
    if (message.type === "ok" || message.type === "refused") {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
      return;
    }
    if (message.type === "state") this.#failures = 0;
    this.#listener.received(message);
  }

  /** @param {number} patience */
  async #ping(patience) {
    clearTimeout(this.#next);
    this.#expectWithin(patience);
    const ws = this.#ws;
    const sentAt = Date.now();
    const answer = await this.send({ type: "ping" });
    if (this.#ws !== ws) return;
    if (answer.type === "ok" && answer.now) this.clock.learn(sentAt, answer.now);
    clearTimeout(this.#deadline);
    clearTimeout(this.#next);
    this.#next = setTimeout(() => this.#ping(PATIENCE_MS), HEARTBEAT_MS);
    if (answer.type === "ok" && answer.client) this.#listener.ponged(answer.client, answer.notice);
  }

  /** @param {number} patience */
  #expectWithin(patience) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.drop(), patience);
  }

  #release() {
    clearTimeout(this.#next);
    clearTimeout(this.#deadline);
    if (this.#ws) {
      // A dead connection can take minutes to finish closing, and must not be heard from meanwhile.
      this.#ws.onopen = this.#ws.onmessage = this.#ws.onclose = null;
      this.#ws.close();
      this.#ws = null;
    }
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }
}

const FIRST_MS = 200;
const LONGEST_MS = 2000;

/**
 * How long to wait before trying again. The jitter keeps a whole room from coming back in one instant.
 *
 * @param {number} failures how many tries have failed before this one
 */
export function backoff(failures) {
  return Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.5 + Math.random() / 2);
}
