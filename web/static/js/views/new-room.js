import { explain, suggestName } from "../language/language.js";
import { createRoom } from "../net/api.js";
import { browserIdentity } from "../player/identity.js";
import { navigate, roomUrl } from "../routes.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";

/**
 * A button that makes a room and seats the player in it, with no question asked.
 *
 * @param {string} label
 */
export function newRoomButton(label) {
  const el = button("primary", label, async () => {
    el.disabled = true;
    const reply = await createRoom();
    el.disabled = false;
    if (!reply.ok) return toast(explain(reply.reason));
    const own = browserIdentity();
    const identity = { ...own, name: own.name || suggestName() };
    navigate(roomUrl(reply.value.code), { seat: { identity, active: true } });
  });
  return el;
}
