// The admin's requests. The pass is kept for this tab alone, and the token is not kept at all.

/** @import {Reply} from "../net/api.js" */
/** @import {Dossier, Order, Overview} from "./protocol.js" */
import { request } from "../net/api.js";

const KEPT_AS = "lianlian.admin";

let pass = "";
/** @type {(signedIn: boolean) => void} */
let changed;

/** @param {typeof changed} listener is called now, and at each sign-in and sign-out */
export function followSession(listener) {
  changed = listener;
  try {
    pass = sessionStorage.getItem(KEPT_AS) ?? "";
  } catch {
    // Where storage is blocked, a reload signs out.
  }
  changed(Boolean(pass));
}

/** @param {string} next */
function setPass(next) {
  if (next === pass) return;
  pass = next;
  try {
    sessionStorage.setItem(KEPT_AS, pass);
  } catch {
    // As above.
  }
  changed(Boolean(pass));
}

export const signOut = () => setPass("");

/** @param {string} token */
export async function signIn(token) {
  /** @type {Reply<{pass: string}>} */
  const reply = await request("POST", "admin/api/session", { token });
  if (reply.ok) setPass(reply.value.pass);
  return reply;
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [json]
 * @returns {Promise<Reply<T>>}
 */
async function ask(method, path, json) {
  /** @type {Reply<T>} */
  const reply = await request(method, `admin/api/${path}`, json, { "Lianlian-Admin": pass });
  if (!reply.ok && reply.reason === "signed_out") signOut();
  return reply;
}

/** @type {() => Promise<Reply<Overview>>} */
export const fetchOverview = () => ask("GET", "overview");

/** @type {(find: string) => Promise<Reply<Dossier[]>>} */
export const findRooms = (find) => ask("GET", `rooms?${new URLSearchParams({ find })}`);

/** @type {(code: string) => Promise<Reply<{pass: string}>>} */
export const passForWatching = (code) => ask("POST", `rooms/${code}/watch`);

/** @type {(order: Order) => Promise<Reply<object>>} */
export const sendOrder = (order) => ask("POST", "orders", order);
