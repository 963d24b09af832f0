/** @import {State} from "../game/reducer.js" */
import { betweenRounds } from "../game/room.js";

/** The hash in the address of this page's files. */
const OWN_VERSION = /\/assets\/(\w+)\//.exec(import.meta.url)?.[1];

/**
 * Reloads a page that is not the server's own, once that costs the player nothing. It tries once for each
 * version, because during an upgrade the next page may come from an instance that is still on the old one.
 *
 * @param {string} version of the client that the server has
 * @param {State} state
 */
export function reloadIfOutdated(version, { room }) {
  if (version === OWN_VERSION || version === history.state?.reloadedFor) return;
  /** @type {HTMLInputElement | null} */
  const draft = document.querySelector(".chat input");
  if (!betweenRounds(room) || draft?.value || document.querySelector("dialog[open]")) return;
  history.replaceState({ ...history.state, reloadedFor: version }, "");
  location.reload();
}
