/** @import {ChatLine} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { betweenRounds } from "../game/room.js";
import { t } from "../language/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";
import { clearToast, toast } from "../ui/toast.js";

const chats = lazy(() => import("./chat.js"), "chat");
export const chatSheet = lazy(() => Promise.all([chats.load(), import("../ui/sheet.js")]));

/** Where room.css shows the dock. Its panel is then fetched on the way in, and elsewhere when it is wanted. */
const wide = matchMedia("(min-width: 1000px) and (min-height: 520px)");
if (wide.matches) chats.load().catch(() => {});

/**
 * Where the chat lives. A wide screen shows the dock; a narrow one shows the button, whose sheet borrows the
 * same panel, so a half-written line is never lost.
 *
 * @param {RoomContext} context
 */
export function chatDock(context) {
  const el = h("aside", { class: "card dock" }, h("h2", {}, t("chat.title")));
  /** @type {HTMLElement | undefined} */
  let panel;
  /** @param {typeof import("./chat.js")} chat */
  const build = ({ chatPanel }) => (panel ??= el.appendChild(chatPanel(context)));
  const dock = () => wide.matches && context.need(chats, build);
  wide.addEventListener("change", dock, { signal: context.signal });
  dock();

  const button = iconButton("chat", t("chat.title"), () => {
    markUnread(false);
    clearToast();
    context.need(chatSheet, ([chat, { openSheet }]) => {
      const lent = build(chat);
      if (lent.closest("[open]")) return;
      openSheet(t("chat.title"), lent).addEventListener(
        "close",
        () => lent.closest("[open]") || el.append(lent),
      );
    });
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
    const inView = wide.matches || panel?.closest("[open]");
    if (inView || line.player === context.state.you || context.state.muted.includes(line.player)) return;
    markUnread(true);
    if (betweenRounds(context.state.room)) {
      toast(h("bdi", { class: "speaker clipped" }, line.name), h("bdi", { class: "clipped" }, line.text));
    }
  });
  context.watch(({ chat }) => notice(chat.at(-1)));

  return { el, button };
}
