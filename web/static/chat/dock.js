/** @import {ChatLine} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isWatching } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { carried, carry } from "../ui/carry.js";
import { isComposingIn, isComposingKey } from "../ui/composition.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { clearToast, toast } from "../ui/toast.js";
import { chatPanel } from "./chat.js";

/** Where room.css shows the dock. */
const wide = matchMedia("(min-width: 1000px) and (min-height: 520px)");

/**
 * Where the chat lives. A wide screen shows the dock; a narrow one shows the button, whose sheet borrows the
 * same panel, so a half-written line is never lost.
 *
 * @param {RoomContext} context
 * @param {() => void} focusBoard
 */
export function chatDock(context, focusBoard) {
  const panel = chatPanel(context);
  const el = h("aside", { class: "card dock" }, h("h2", {}, t("chat.title")), panel);
  panel.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || isComposingKey(event) || !racing()) return;
    event.preventDefault();
    leave();
  });
  panel.addEventListener("submit", () => interrupted && racing() && leave());
  panel.addEventListener("focusout", () => {
    interrupted = false;
  });

  const button = iconButton("chat", t("chat.title"), () => {
    markUnread(false);
    clearToast();
    if (panel.closest("[open]")) return;
    openSheet(t("chat.title"), panel).addEventListener("close", () => {
      if (panel.closest("[open]")) return;
      el.append(panel);
      if (racing()) focusBoard();
    });
  });
  button.classList.add("chat-button");

  /** @param {boolean} unread */
  function markUnread(unread) {
    button.classList.toggle("unread", unread);
    button.setAttribute("aria-label", t(unread ? "chat.unread" : "chat.title"));
  }

  markUnread(Boolean(carried("unread")));
  carry("unread", context.signal, () => button.classList.contains("unread"));

  let heardUpTo = context.state.chat.at(-1)?.at ?? 0;
  const notice = onChange((/** @type {ChatLine | undefined} */ line) => {
    if (!line || line.at <= heardUpTo) return;
    heardUpTo = line.at;
    const inView = wide.matches || panel.closest("[open]");
    if (inView || line.player === context.state.you || context.state.muted.includes(line.player)) return;
    markUnread(true);
    if (betweenRounds(context.state.room)) {
      toast(
        h("bdi", { class: "speaker clipped" }, line.name),
        h("bdi", { class: "clipped", translate: "yes" }, line.text),
      );
    }
  });
  context.watch(({ chat }) => notice(chat.at(-1)));

  const racing = () => !betweenRounds(context.state.room) && !isWatching(context.state);
  /** The deal came in the middle of a line, and sending it leads to the board. */
  let interrupted = false;

  function leave() {
    panel.closest("dialog")?.close();
    focusBoard();
  }

  /** Takes a player from the chat to a board that has just been dealt, unless they are writing. */
  function makeWay() {
    const focused = document.activeElement;
    if (!racing() || !(panel.closest("[open]") ?? panel).contains(focused)) return;
    interrupted = focused instanceof HTMLInputElement && (focused.value !== "" || isComposingIn(focused));
    if (!interrupted) leave();
  }

  return { el, button, makeWay };
}
