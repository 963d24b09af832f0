// Who is playing. A browser has one identity, and each tab notes in its history entry which one it has
// seated: that is how a reload is told from a second tab, and how a second tab can be someone else.

/** @import {BotLevel} from "../game/protocol.js" */
import { knownAvatar, randomAvatar } from "./avatars.js";
import { recall, remember } from "./memory.js";

const REMEMBERED_ROOMS = 20;

/**
 * @typedef {object} Identity
 * @property {string} token the secret that proves it
 * @property {string} name empty until one is chosen
 * @property {string} [avatar] missing only in a tab that an older version seated
 * @property {string} id the public id; empty until a room has said what it is
 * @property {string[]} rooms the latest rooms that it has a seat in
 */

/**
 * @typedef {object} TabSeat
 * @property {Identity} identity
 * @property {boolean} active false once another tab has taken it
 * @property {boolean} [watch] as a spectator
 * @property {BotLevel[]} [bots] the room was made for a round against these, which is yet to be started
 */

export function randomSecret() {
  // crypto.randomUUID is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Identity} */
export const newIdentity = () => ({
  token: randomSecret(),
  name: "",
  avatar: randomAvatar(),
  id: "",
  rooms: [],
});

/** @returns {Identity} */
export function browserIdentity() {
  const known = /** @type {Identity | null} */ (recall("identity"));
  if (known?.token && knownAvatar(known.avatar)) return known;
  const identity = known?.token ? { ...known, avatar: randomAvatar() } : newIdentity();
  remember("identity", identity);
  return identity;
}

/** @returns {TabSeat | undefined} */
export const tabSeat = () => history.state?.seat;

/**
 * Notes that this tab is seated in a room, and under what id, name and avatar.
 *
 * @param {string} code
 * @param {Identity} identity
 * @param {boolean} watch
 */
export function keepSeat(code, identity, watch) {
  const own = browserIdentity();
  const isOwn = own.token === identity.token;
  const others = (isOwn ? own : identity).rooms.filter((room) => room !== code);
  const seated = { ...identity, rooms: [code, ...others].slice(0, REMEMBERED_ROOMS) };
  // A number that tells two players of one name apart belongs to that room.
  if (isOwn) remember("identity", { ...seated, name: seated.name.replace(/ \(\d+\)$/, "") });
  history.replaceState({ ...history.state, seat: { identity: seated, active: true, watch } }, "");
}

/** Notes that another tab has the seat, so that a reload here doesn't take it back unasked. */
export function yieldSeat() {
  history.replaceState({ ...history.state, seat: { ...tabSeat(), active: false } }, "");
}
