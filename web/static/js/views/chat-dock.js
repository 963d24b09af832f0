/** @import {ChatLine} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { betweenRounds } from "../game/room.js";
import { t } from "../language/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { clearToast, toast } from "../ui/toast.js";
import { chatPanel } from "./chat.js";

/**
 * Where the chat lives. A wide screen shows the dock; a narrow one shows the button, whose sheet borrows the
 * same panel, so a half-written line is never lost.
 *
 * @param {RoomContext} context
 */
export function chatDock(context) {
  const panel = chatPanel(context);
  const el = h("aside", { class: "card dock" }, h("h2", {}, t("chat.title")), panel);

  const button = iconButton("chat", t("chat.title"), () => {
    markUnread(false);
    clearToast();
    openSheet(t("chat.title"), panel).addEventListener(
      "close",
      () => panel.closest("[open]") || el.append(panel),
    );
  });
  button.classList.add("chat-button");

  /** @param {boolean} unread */
  function markUnread(unread) {
    button.classList.toggle("unread", unread);
    button.setAttribute("aria-label", t(unread ? "chat.unread" : "chat.title"));
  }

  let heardUpTo = context.state.chat.at(-1)?.at ?? 0;
  const notice = onChange((/** @type {ChatLine | undefined} */ line) => {
    if (!line || line.at <= heardUpTo) return;
    heardUpTo = line.at;
    const inView = panel.offsetParent !== null;
    if (inView || line.player === context.state.you || context.state.muted.includes(line.player)) return;
    markUnread(true);
    if (betweenRounds(context.state.room)) {
      toast(h("bdi", { class: "speaker clipped" }, line.name), h("bdi", { class: "clipped" }, line.text));
    }
  });
  context.watch(({ chat }) => notice(chat.at(-1)));

  return { el, button };
}
