/** @import {ChatLine} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */

import { myChat } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { reportButton } from "../room/admin.js";
import { icon } from "../ui/art.js";
import { live, portrait } from "../ui/avatar.js";
import { carried, carry } from "../ui/carry.js";
import { afterComposition } from "../ui/composition.js";
import { form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { keyed, Outbox } from "./outbox.js";
import { reactionBar } from "./reactions.js";
import "./chat.css";

const LINE_LIMIT = 300;

/** @param {RoomContext} context */
export function chatPanel(context) {
  const lines = h("ol");
  const empty = h("p", { class: "chat-empty muted" }, t("chat.empty"));
  const log = h(
    "div",
    { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("chat.title") },
    lines,
    empty,
  );

  const sync = keyedList(
    lines,
    (/** @type {[string, ChatLine]} */ [key, { name }]) => `${key} ${name}`,
    ([, line]) => chatLine(context, line),
  );
  const draw = onChange((/** @type {ChatLine[]} */ all, /** @type {string[]} */ muted) => {
    const chat = all.filter(({ player }) => !muted.includes(player));
    sync([...keyed(chat)]);
    empty.hidden = chat.length > 0;
    // The log is laid out from the bottom, so 0 is its end.
    if (chat.at(-1)?.player === context.state.you) log.scrollTop = 0;
  });
  context.watch(({ chat, muted }) => draw(chat, muted));

  // A reaction is seen on the page, which the sheet would cover.
  const reactions = reactionBar(context, () => log.closest("dialog")?.close());
  const box = composer(context);
  const closed = h("p", { class: "chat-closed muted" }, t("refused.chat_off"));
  context.watch((state) => {
    box.hidden = myChat(state) !== "on";
    closed.hidden = !box.hidden;
    log.classList.toggle("closed", box.hidden);
  });
  return h("div", { class: "chat" }, log, reactions, box, closed);
}

/** @type {(context: RoomContext, line: ChatLine) => {el: Element}} */
function chatLine(context, line) {
  const [{ state }, { player, name, text }] = [context, line];
  const author = personOf(state.room, player);
  const el = h(
    "li",
    { class: player === state.you ? "mine" : undefined },
    h(
      "span",
      { class: "author" },
      author && live(portrait(author), player),
      h("bdi", { class: "clipped" }, name),
    ),
    h("p", { dir: "auto" }, text),
    reportButton(context, line),
  );
  return { el };
}

/** @param {RoomContext} context */
function composer(context) {
  const problem = h("p", { class: "problem", role: "alert" });
  const input = textField(LINE_LIMIT, {
    name: "message",
    placeholder: t("chat.placeholder"),
    "aria-label": t("chat.message"),
    enterkeyhint: "send",
  });

  /** @type {Outbox} */
  const outbox = carried("outbox") ?? new Outbox((command) => context.seat.send(command));
  carry("outbox", context.signal, () => outbox);
  /** The lines that are back in the box, in their order, ahead of whatever was typed since. */
  let back = "";

  outbox.listener = {
    returned(text, why) {
      problem.textContent = explain(why);
      afterComposition(input, () => {
        const ahead = input.value.startsWith(back) ? back : "";
        const typed = input.value.slice(ahead.length).trimStart();
        back = `${ahead} ${text}`.trim();
        input.value = typed ? `${back} ${typed}` : back;
      });
    },
    arrived(text) {
      problem.replaceChildren();
      afterComposition(input, () => {
        // Only the whole line is taken out. If it has been edited, it is the player's next line.
        input.value = ` ${input.value} `.replace(` ${text} `, " ").slice(1, -1);
      });
    },
  };

  function send() {
    const text = input.value.trim();
    if (!text) return;
    // The box is emptied at once, for the next line, and gets this one back if it didn't go.
    input.value = "";
    back = "";
    problem.replaceChildren();
    outbox.say(text);
  }

  context.react((action, before) => {
    if (action.type === "state") problem.replaceChildren();
    outbox.follow(before.chat, context.state.chat, before.you);
  });

  const sendButton = h(
    "button",
    // Pressing it would otherwise take the focus, and a phone's keyboard with it.
    {
      class: "button secondary square",
      "aria-label": t("chat.send"),
      onmousedown: (event) => event.preventDefault(),
    },
    icon("send"),
  );
  return form("inline-form", send, input, sendButton, problem);
}
