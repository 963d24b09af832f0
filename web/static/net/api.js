/** @import {Commands, Listing, Preview, Room, Shape} from "../game/protocol.js" */
/** @import {Invite} from "./protocol.js" */
/** @import {Trouble} from "../game/reducer.js" */
import { urlOf } from "./urls.js";

/** @typedef {Commands["configure"]["settings"]} Changes to a room's settings */

const TIMEOUT_MS = 8000;
export const FROM_HERE = new URLSearchParams({ origin: location.origin });

/** @type {Trouble[]} */
const TROUBLES = ["unavailable", "rate_limited", "server_full", "no_upgrade", "foreign_origin"];

/**
 * @template T
 * @typedef {{ok: true, value: T} | {ok: false, reason: string, cause?: string, values?: Record<string, string | number>}} Reply
 */

/** @type {(settings?: Changes) => Promise<Reply<{code: string}>>} */
export const createRoom = (settings) => request("POST", "api/rooms", settings);

/** @type {() => Promise<Reply<{rooms: Listing[]}>>} */
export const fetchPublicRooms = () => request("GET", "api/public");

/** @type {() => Promise<Reply<{shapes: {name: Shape, outline: string[]}[]}>>} */
export const fetchShapes = () => request("GET", "api/shapes");

/** @type {(settings: Changes) => Promise<Reply<Preview>>} */
export const fetchPreview = (settings) => request("POST", "api/preview", settings);

/** @type {(code: string) => Promise<Reply<Room>>} */
export const fetchRoom = (code) => request("GET", `api/rooms/${code}`);

/** @type {(code: string) => Promise<Reply<Invite>>} */
export const fetchInvite = (code) => request("GET", `api/rooms/${code}/invite?${FROM_HERE}`);

/** @type {(code: string) => string} */
export const socketUrl = (code) => urlOf(`ws/${code}`).replace(/^http/, "ws");

/**
 * Asks why a room's socket won't open, which the browser itself keeps from the page. A server that would accept
 * the socket answers `no_upgrade`, which means that a proxy on the way is blocking it.
 *
 * @param {string} code
 * @param {(refusal: Reply<never> & {ok: false}) => void} refused
 */
export async function diagnoseSocket(code, refused) {
  const reply = await request("GET", `ws/${code}?${FROM_HERE}`);
  if (!reply.ok) refused(reply);
  return troubleFor(reply.ok ? "" : reply.reason);
}

/** @type {(token: string) => Record<string, string>} the headers of a request from a player */
export const signedBy = (token) => ({ "Lianlian-Token": token });

/** @type {(reason: string) => Trouble} */
export const troubleFor = (reason) => TROUBLES.find((trouble) => trouble === reason) ?? "offline";

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [json]
 * @param {Record<string, string>} [headers]
 * @param {number} [patience] in ms
 * @returns {Promise<Reply<T>>}
 */
export async function request(method, path, json, headers, patience = TIMEOUT_MS) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  try {
    const response = await fetch(urlOf(path), {
      method,
      body: JSON.stringify(json),
      headers: json ? { ...headers, "Content-Type": "application/json" } : headers,
      cache: "no-store",
      signal: timeout.signal,
    });
    const body = await response.json();
    return response.ok ? { ok: true, value: body } : { ...body, ok: false };
  } catch {
    // No answer, or a proxy's error page in place of one.
    return { ok: false, reason: "offline" };
  } finally {
    clearTimeout(timer);
  }
}
