/** @import {Why} from "../ui/language.js" */
/** @import {ChatLine, Command} from "../game/protocol.js" */
/** @import {Answer} from "../net/protocol.js" */

/** After these refusals a line may have been said all the same, and only the log can tell. */
const UNCERTAIN = ["offline", "unavailable"];

/**
 * @typedef {object} OutboxListener
 * @property {(text: string, why: Why) => void} returned the line didn't go, as far as is known
 * @property {(text: string) => void} arrived a line that was returned has turned up in the log
 */

/** Follows each of my chat lines until it is in the log or back with me, and sees that it is never both. */
export class Outbox {
  /** @type {OutboxListener | undefined} */
  listener;

  #send;
  /** @type {Set<{text: string}>} lines that have no answer and are not in the log, oldest first */
  #sending = new Set();
  /** @type {Set<{text: string}>} lines that were returned, but may yet turn up */
  #doubtful = new Set();

  /** @param {(command: Command) => Promise<Answer>} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} text */
  async say(text) {
    const line = { text };
    this.#sending.add(line);
    const answer = await this.#send({ type: "chat", text });
    const logged = !this.#sending.delete(line);
    // The log is in order, so an earlier line that has not turned up by now never will.
    if (answer.type === "ok") return this.#doubtful.clear();
    if (UNCERTAIN.includes(answer.reason)) {
      if (logged) return;
      this.#doubtful.add(line);
    }
    this.listener?.returned(text, answer);
  }

  /**
   * Looks for my lines among those that the log has gained.
   *
   * @type {(before: ChatLine[], after: ChatLine[], you: string) => void}
   */
  follow(before, after, you) {
    if (before === after) return;
    const known = keyed(before);
    for (const [key, { player, text }] of keyed(after)) {
      if (player !== you || known.has(key)) continue;
      const line = [...this.#sending, ...this.#doubtful].find((mine) => bare(mine.text) === bare(text));
      if (!line) continue;
      this.#sending.delete(line);
      if (this.#doubtful.delete(line)) this.listener?.arrived(line.text);
    }
  }
}

/**
 * Gives each line a key that is the same in any copy of the log. Lines that were held up on their way can share
 * a millisecond, so equal ones are counted.
 *
 * @param {ChatLine[]} chat
 */
export function keyed(chat) {
  /** @type {Map<string, ChatLine>} */
  const lines = new Map();
  for (const line of chat) {
    let key = `${line.at} ${line.player} ${line.text}`;
    while (lines.has(key)) key = `+${key}`;
    lines.set(key, line);
  }
  return lines;
}

/**
 * A line without the characters that the server may drop or replace.
 *
 * @param {string} text
 */
const bare = (text) => text.replace(/[\s\p{Cc}\p{Bidi_Control}\p{Cs}\uFFFD]/gu, "");
