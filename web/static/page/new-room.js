/** @import {BotLevel} from "../game/protocol.js" */
/** @import {Changes} from "../net/api.js" */

import { createRoom } from "../net/api.js";
import { navigate, roomUrl } from "../net/urls.js";
import { browserIdentity } from "../player/identity.js";
import { button, enable } from "../ui/controls.js";
import { explain, suggestName } from "../ui/language.js";
import { toast } from "../ui/toast.js";

/**
 * Seats the player in a room, with no question asked.
 *
 * @param {string} code
 * @param {BotLevel[]} [bots] to start against at once
 */
export function walkInto(code, bots) {
  const own = browserIdentity();
  const identity = { ...own, name: own.name || suggestName(own.avatar) };
  navigate(roomUrl(code), { seat: { identity, active: true, bots } });
}

/**
 * Makes a room and walks into it.
 *
 * @param {HTMLElement} pressed does nothing more until the server has answered
 * @param {{settings?: Changes, bots?: BotLevel[]}} [plan]
 */
export async function openRoom(pressed, { settings, bots } = {}) {
  enable(pressed, false);
  const reply = await createRoom(settings);
  enable(pressed, true);
  if (reply.ok) walkInto(reply.value.code, bots);
  else toast(explain(reply));
}

/** @param {string} label */
export function newRoomButton(label) {
  const el = button("primary", label, () => openRoom(el));
  return el;
}
