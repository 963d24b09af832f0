/** @import {State} from "../game/reducer.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { playerOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";

/**
 * The one thing to do between rounds: the host starts, and a guest says that they are ready.
 *
 * @param {RoomContext} context
 * @param {Child} [beside] a lesser button
 */
export function startBar(context, beside) {
  const rematch = context.state.room.phase === "finished";
  const isReady = () => playerOf(context.state.room, context.state.you)?.ready ?? false;

  const hint = h("p", { class: "hint clipped" });
  const label = h("span");
  const action = button("primary", [icon("check"), label], () =>
    context.act(isHost(context.state) ? { type: "start" } : { type: "ready", ready: !isReady() }),
  );
  action.classList.add("go");

  context.watch((state) => {
    const hosting = isHost(state);
    setText(label, t(rematch ? "start.rematch" : hosting ? "start.start" : "start.ready"));
    if (hosting) action.removeAttribute("aria-pressed");
    else action.setAttribute("aria-pressed", String(isReady()));
    fill(hint, hosting ? hostHint(state, rematch) : guestHint(state, rematch, isReady()));
  });

  return h("footer", { class: "start-bar" }, hint, h("div", { class: "choices" }, beside, action));
}

/** @type {(state: State, rematch: boolean) => Child | Child[]} */
function hostHint({ room, you }, rematch) {
  const guests = room.players.filter((player) => player.connected && player.id !== you);
  const ready = guests.filter((player) => player.ready);
  if (guests.length === 0) return t("start.alone");
  if (rematch && ready.length > 0) {
    return ready.length === 1
      ? phrase("start.wantsRematch", { name: ready[0].name })
      : t("start.wantRematch", { count: ready.length });
  }
  if (ready.length === guests.length) return t("start.allReady");
  return t("start.someReady", { count: ready.length, of: guests.length });
}

/** @type {(state: State, rematch: boolean, ready: boolean) => Child[]} */
function guestHint({ room }, rematch, ready) {
  const host = { name: playerOf(room, room.host)?.name ?? "" };
  if (ready) return phrase("start.waiting", host);
  return phrase(rematch ? "start.ask" : "start.tell", host);
}
