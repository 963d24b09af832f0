/** @import {BotLevel} from "../game/protocol.js" */
/** @import {Changes} from "../net/api.js" */
/** @import {Child} from "../ui/dom.js" */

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
 * A button that makes a room and walks into it.
 *
 * @param {Child | Child[]} label
 * @param {{look?: "primary" | "secondary", settings?: Changes, bots?: BotLevel[]}} [plan]
 */
export function newRoomButton(label, { look = "primary", settings, bots } = {}) {
  const el = button(look, label, async () => {
    enable(el, false);
    const reply = await createRoom(settings);
    enable(el, true);
    if (reply.ok) walkInto(reply.value.code, bots);
    else toast(explain(reply));
  });
  return el;
}
