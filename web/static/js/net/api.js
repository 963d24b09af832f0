/** @import {Invite, Room} from "../game/protocol.js" */
import { urlOf } from "../routes.js";

const TIMEOUT_MS = 8000;

/**
 * @template T
 * @typedef {{ok: true, value: T} | {ok: false, reason: string}} Reply
 */

/** @type {() => Promise<Reply<{code: string}>>} */
export const createRoom = () => request("POST", "api/rooms");

/** @type {(code: string) => Promise<Reply<Room>>} */
export const fetchRoom = (code) => request("GET", `api/rooms/${code}`);

/** @type {(code: string) => Promise<Reply<Invite>>} */
export const fetchInvite = (code) =>
  request("GET", `api/rooms/${code}/invite?origin=${encodeURIComponent(location.origin)}`);

/** @type {(code: string) => string} */
export const socketUrl = (code) => urlOf(`ws/${code}`).replace(/^http/, "ws");

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @returns {Promise<Reply<T>>}
 */
async function request(method, path) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(urlOf(path), { method, cache: "no-store", signal: timeout.signal });
    const body = await response.json();
    return response.ok ? { ok: true, value: body } : { ok: false, reason: body.reason };
  } catch {
    // No answer, or a proxy's error page in place of one.
    return { ok: false, reason: "offline" };
  } finally {
    clearTimeout(timer);
  }
}
