// Keeps this browser's player the same as the server's, and so as their other devices'.

/** @import {Reply} from "./api.js" */
/** @import {Invite, News, Profile} from "./protocol.js" */
import { myCreations } from "../player/creations.js";
import { browserIdentity, randomSecret } from "../player/identity.js";
import { changes, forget, recall, remember } from "../player/memory.js";
import { adopt, become, belongings, listed, merged, ownProfile, same } from "../player/profile.js";
import { FROM_HERE, request, signedBy } from "./api.js";

/** Changes that come together go in one request. */
const GATHER_MS = 500;

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [json]
 * @returns {Promise<Reply<T>>}
 */
export const requestAsMe = (method, path, json) =>
  request(method, path, json, signedBy(browserIdentity().token));

/** @type {(token: string) => Promise<Reply<Profile>>} without becoming them */
export const lookUpPlayer = (token) => request("GET", "api/me?look", undefined, signedBy(token));

/** @type {() => Promise<Reply<Invite>>} */
export const fetchTravelLink = () => requestAsMe("GET", `api/me/link?${FROM_HERE}`);

/** @type {Promise<unknown>} */
let syncing = Promise.resolve();

/** Merges what the browser has with what the server has, and gives both the result. */
export function sync() {
  const done = syncing.then(syncOnce);
  syncing = done.catch(() => {});
  return done;
}

/** @returns {Promise<Reply<unknown>>} */
async function syncOnce() {
  const { token } = browserIdentity();
  /** @type {Reply<Profile>} */
  const reply = await requestAsMe("GET", "api/me");
  if (browserIdentity().token !== token) return syncOnce(); // another tab has changed it
  if (!reply.ok) return reply.reason === "signed_out" ? afterSignOut(reply) : reply;

  const theirs = reply.value;
  const both = merged((theirs.name && recall("synced")) || {}, ownProfile(), theirs);
  remember("synced", theirs);
  adopt(theirs.id, both);
  if (!both.name || same(both, theirs)) return reply;
  const saved = await requestAsMe("PUT", "api/me", both);
  if (saved.ok && browserIdentity().token === token) remember("synced", both);
  return saved;
}

/** @param {Reply<unknown> & {ok: false}} refusal */
async function afterSignOut(refusal) {
  // It may have been this browser that signed out, and never heard the answer.
  const next = recall("nextToken");
  if (typeof next === "string") {
    takeToken(next);
    return syncOnce();
  }
  await request("DELETE", "api/me/token");
  if (refusal.cause === "unknown_token") {
    // The server has lost them, and so what this browser has is all that is left.
    remember("identity", { ...browserIdentity(), token: randomSecret(), id: "", rooms: [] });
    forget("synced");
  } else {
    become();
    remember("signedOut", true);
  }
  location.reload();
  return refusal;
}

/** @param {string} token */
function takeToken(token) {
  remember("identity", { ...browserIdentity(), token });
  forget("nextToken");
  forget("linkSaved");
}

/** For a seat whose token was refused. That may be only this tab's. */
export async function startAfresh() {
  await sync();
  history.replaceState({ memory: history.state?.memory }, "");
  location.reload();
}

export async function signOutEverywhere() {
  const synced = await sync();
  const { id } = browserIdentity();
  if (!id) return synced;
  const token = /** @type {string | null} */ (recall("nextToken")) ?? `${id}.${randomSecret()}`;
  remember("nextToken", token);
  const reply = await requestAsMe("POST", "api/me/token", { token });
  if (reply.ok) takeToken(token);
  return reply;
}

export async function deletePlayer() {
  const synced = await sync(); // so that the server knows of every club and link
  if (!synced.ok) return synced;
  for (const { kind, id } of myCreations().filter(({ made }) => made)) {
    const deleted = await requestAsMe("DELETE", `api/${kind}s/${id}`);
    if (!deleted.ok && !["no_pack", "no_map", "not_maker"].includes(deleted.reason)) return deleted;
  }
  const reply = await requestAsMe("DELETE", "api/me");
  if (reply.ok) become();
  return reply;
}

/**
 * Also drops the clubs that I am no longer in.
 *
 * @param {boolean} [all] of my entries, and not only the latest
 * @returns {Promise<Reply<News>>}
 */
export async function fetchNews(all) {
  const synced = await sync();
  const asked = listed("clubs");
  /** @type {Reply<News>} */
  const reply = await requestAsMe("GET", all ? "api/me/news?all" : "api/me/news");
  if (!reply.ok || !synced.ok) return reply;
  const gone = asked.filter((code) => !reply.value.clubs.some((club) => club.code === code));
  remember(
    "clubs",
    listed("clubs").filter((code) => !gone.includes(code)),
  );
  return reply;
}

/** Gets back a player whose browser has deleted its storage. It rejects if it can't tell whether there is one. */
async function recallPlayer() {
  if (recall("identity") || !isKnown()) return;
  /** @type {Reply<{token: string}>} */
  const reply = await request("GET", "api/me/token");
  if (!reply.ok) throw new Error(`The player could not be recalled: ${reply.reason}.`);
  if (reply.value.token) become(reply.value.token);
}

const isKnown = () => document.cookie.includes("lianlian-known=");

export async function followPlayer() {
  await recallPlayer();
  // A token that has come without its name must not be taken for a newcomer's.
  if (recall("identity") && browserIdentity().name) sync();
  else if (recall("identity") && isKnown()) await sync();

  let timer = 0;
  changes.addEventListener("change", (event) => {
    if (!belongings.has(/** @type {CustomEvent<string>} */ (event).detail)) return;
    clearTimeout(timer);
    timer = setTimeout(syncIfChanged, GATHER_MS);
  });
}

/** What was last tried, so that a profile that the server refuses is not sent again and again. */
let tried = {};

function syncIfChanged() {
  const mine = ownProfile();
  if (!mine.name || same(mine, recall("synced") ?? {}) || same(mine, tried)) return;
  tried = mine;
  sync();
}
