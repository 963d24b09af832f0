// The packs that this page has needed. A room names only a pack's id, and its words and pictures are fetched.

/** @import {Room} from "../game/protocol.js" */
/** @import {Reply} from "./api.js" */
/** @import {Creation} from "./protocol.js" */
import { request } from "./api.js";
import { backoff } from "./socket.js";

/** Pictures may take this long on a poor link. */
export const TRANSFER_MS = 60_000;

/** @typedef {Creation & {pairs: [string, string][]}} Pack */

/** @type {Map<string, Pack | null | undefined>} */
const known = new Map();

/** Says "change" when one has come, or has turned out to be gone. */
export const packs = new EventTarget();

/**
 * Is null if the pack has been deleted, and undefined while it is on its way.
 *
 * @param {string} id
 */
export function packNamed(id) {
  if (!known.has(id)) {
    known.set(id, undefined);
    load(id, 0);
  }
  return known.get(id);
}

/** @param {Pick<Room, "faces">} room Its round's pack, which is null if the tiles are our own. */
export const packOf = ({ faces }) => (faces ? packNamed(faces.pack) : null);

/** @type {(id: string, failures: number) => Promise<void>} */
async function load(id, failures) {
  /** @type {Reply<Pack>} */
  const reply = await request("GET", `api/packs/${id}`, undefined, undefined, TRANSFER_MS);
  if (reply.ok) learn(id, reply.value);
  else if (reply.reason === "no_pack") learn(id, null);
  else setTimeout(() => load(id, failures + 1), backoff(failures));
}

/** @type {(id: string, pack: Pack | null) => void} */
function learn(id, pack) {
  known.set(id, pack);
  packs.dispatchEvent(new Event("change"));
}

/** @type {(kind: "pack" | "map", id: string) => Promise<boolean>} asks afresh, which also counts as a use */
export async function isDeleted(kind, id) {
  const reply = await request("GET", `api/${kind}s/${id}?brief`);
  const deleted = !reply.ok && reply.reason === `no_${kind}`;
  if (kind === "pack" && deleted) learn(id, null);
  else if (kind === "pack" && reply.ok && known.get(id) === null) load(id, 0);
  return deleted;
}
