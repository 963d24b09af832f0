/** @import {Reply} from "../net/api.js" */
/** @import {Creation, Draft, Reading} from "../net/protocol.js" */
import { request, signedBy } from "../net/api.js";
import { requestAsMe } from "../net/me.js";
import { TRANSFER_MS } from "../net/packs.js";
import { dropCreation, noteCreation } from "../player/creations.js";
import { browserIdentity } from "../player/identity.js";

/** @typedef {"pack" | "map"} Kind */

/** @type {<T>(method: string, path: string, json?: object) => Promise<Reply<T>>} */
const transfer = (method, path, json) =>
  request(method, path, json, signedBy(browserIdentity().token), TRANSFER_MS);

/** @type {(kind: Kind, draft: Draft) => Promise<Reply<Reading>>} */
export const readDraft = (kind, draft) => request("POST", `api/preview/${kind}s`, draft);

/** @type {(kind: Kind, draft: Draft) => Promise<Reply<{id: string}>>} */
export async function saveDraft(kind, draft) {
  /** @type {Reply<{id: string}>} */
  const reply = await transfer("POST", `api/${kind}s`, draft);
  if (reply.ok) noteCreation({ kind, id: reply.value.id, made: true });
  return reply;
}

/** @type {(kind: Kind, id: string, brief?: boolean) => Promise<Reply<Creation>>} a brief one has no pictures */
export async function fetchCreation(kind, id, brief) {
  /** @type {Reply<Creation>} */
  const reply = await transfer("GET", `api/${kind}s/${encodeURIComponent(id)}${brief ? "?brief" : ""}`);
  if (!reply.ok && reply.reason === `no_${kind}`) dropCreation(id);
  return reply;
}

/** @type {(kind: Kind, id: string) => Promise<Reply<object>>} */
export async function deleteCreation(kind, id) {
  /** @type {Reply<object>} */
  const reply = await requestAsMe("DELETE", `api/${kind}s/${id}`);
  if (reply.ok) dropCreation(id);
  return reply;
}

/** @type {(kind: Kind, id: string) => Promise<Reply<object>>} */
export const reportCreation = (kind, id) => request("POST", "api/reports", { [kind]: id });
