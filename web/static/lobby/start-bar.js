/** @import {Room} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { seriesGoesOn } from "../game/result.js";
import { personOf, playerOf } from "../game/room.js";
import { nextMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { holdTaps } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";

/**
 * The one thing to do between rounds: the host starts, a guest says that they are ready, and a spectator may
 * take a seat. A guest who is ready may start for a host who is idle.
 *
 * @param {RoomContext} context
 * @param {Child} [beside] a lesser button
 */
export function startBar(context, beside) {
  const rematch = context.state.room.phase === "finished";
  const isReady = () => playerOf(context.state.room, context.state.you)?.ready ?? false;

  const mayStart = () => isHost(context.state) || (isReady() && Boolean(context.state.room.guestsMayStart));

  const hint = h("p", { class: "hint" });
  const label = h("span");
  const action = button("primary", [icon("check"), label], () => {
    holdTaps();
    if (mayStart()) startNext(context);
    else if (isWatching(context.state)) context.act(context.seat.joining(false));
    else context.act({ type: "ready", ready: !isReady() });
  });
  action.classList.add("go");

  context.watch((state) => {
    const hosting = isHost(state);
    const watching = !hosting && isWatching(state);
    setText(
      label,
      t(
        watching ? "watch.sit" : !mayStart() ? "start.ready" : rematch ? againKey(state.room) : "start.start",
      ),
    );
    action.disabled = hosting && !state.room.players.some(({ connected }) => connected);
    if (mayStart() || watching) action.removeAttribute("aria-pressed");
    else action.setAttribute("aria-pressed", String(isReady()));
    drawHint(hint, state.room, hosting ? hostHint(state, rematch) : guestHint(state, rematch));
  });

  return h("footer", { class: "start-bar" }, hint, h("div", { class: "choices" }, beside, action));
}

/** @param {RoomContext} context */
export function startNext(context) {
  const { room } = context.state;
  const start = () => context.act({ type: "start" });
  const words = nextMode(room).askBeforeStart?.(room);
  if (words) confirmFirst(words, start);
  else start();
}

/**
 * Says what to do next, unless there is something to warn of.
 *
 * @type {(el: HTMLElement, room: Room, words: Child | Child[]) => void}
 */
export function drawHint(el, room, words) {
  const warning = nextMode(room).warning?.(room);
  el.classList.toggle("caution", Boolean(warning));
  fill(el, warning ?? words);
}

/** @param {Room} room */
export function againKey(room) {
  const own = nextMode(room).againKey?.(room);
  if (own) return own;
  if (room.settings.series) return seriesGoesOn(room) ? "result.next" : "start.newSeries";
  const { faces, settings } = room;
  return faces && faces.pack === settings.pack && faces.part < faces.parts
    ? "start.nextPart"
    : "start.rematch";
}

/** @type {(state: State, rematch: boolean) => Child | Child[]} */
export function hostHint({ room, you }, rematch) {
  const present = room.players.filter((player) => player.connected);
  const guests = present.filter((player) => !player.bot && !player.silent && player.id !== you);
  const ready = guests.filter((player) => player.ready);
  if (present.length === 0) return t("start.nobody");
  if (guests.length === 0)
    return t(rematch || present.some(({ bot }) => bot) ? "start.whenever" : "start.alone");
  if (rematch && againKey(room) === "start.rematch" && ready.length > 0) {
    return ready.length === 1
      ? phrase("start.wantsRematch", { name: ready[0].name })
      : t("start.wantRematch", { count: ready.length });
  }
  if (ready.length === guests.length) return t("start.allReady");
  return t("start.someReady", { count: ready.length, of: guests.length });
}

/** @type {(state: State, rematch: boolean) => Child[]} */
function guestHint({ room, you }, rematch) {
  const host = { name: personOf(room, room.host)?.name ?? "" };
  const me = playerOf(room, you);
  if (!room.host && !room.guestsMayStart) return [t("start.noHost")];
  if (me && !me.ready) return phrase(rematch ? "start.ask" : "start.tell", host);
  return phrase(me && room.guestsMayStart ? "start.forHost" : "start.waiting", host);
}
