/** @import {Replay} from "../game/protocol.js" */
/** @import {Reply} from "./api.js" */
import { request } from "./api.js";

const REPLAY_FORMAT = 1;

/** @type {Map<string, Promise<Reply<Replay>>>} the parts of a result that ask at once share one answer */
const onTheirWay = new Map();

/**
 * Refuses a format that this client could misread, as `unknown_format`.
 *
 * @param {string} id
 * @returns {Promise<Reply<Replay>>}
 */
export async function fetchReplay(id) {
  const asking = onTheirWay.get(id) ?? request("GET", `api/replays/${encodeURIComponent(id)}`);
  onTheirWay.set(id, asking);
  const reply = await asking;
  onTheirWay.delete(id);
  return reply.ok && reply.value.format !== REPLAY_FORMAT ? { ok: false, reason: "unknown_format" } : reply;
}
