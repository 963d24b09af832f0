/** @import {RoomContext} from "../room/context.js" */
import { isHost } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { againKey, drawHint, hostHint, startNext } from "../lobby/start-bar.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";

/** @type {(context: RoomContext, ...beside: HTMLElement[]) => HTMLElement} */
export function starter(context, ...beside) {
  const { room } = context.state;
  const rematch = room.phase === "finished";
  const hint = h("p", { class: "hint" });
  const start = button("primary", t(rematch ? againKey(room) : "start.start"), () => startNext(context));
  const buttons = h("div", { class: "choices" }, beside, start);
  context.watch((state) => {
    const name = personOf(state.room, state.room.host)?.name ?? "";
    buttons.hidden = !isHost(state);
    start.disabled = !state.room.players.some(({ connected }) => connected);
    drawHint(hint, state.room, isHost(state) ? hostHint(state, rematch) : phrase("start.waiting", { name }));
  });
  return h("footer", { class: "starter" }, hint, buttons);
}
