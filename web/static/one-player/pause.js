/** @import {Room} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Seat} from "../net/seat.js" */
/** @import {RoomContext} from "../room/context.js" */

import { rulesOf } from "../game/rules.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { topSheet } from "../ui/screen.js";
import { onSheets } from "../ui/sheet.js";
import { listenForKeys } from "../ui/shortcuts.js";

const focusCursor = () =>
  /** @type {HTMLElement | null} */ (document.querySelector('[data-tile][tabindex="0"]'))?.focus({
    preventScroll: true,
  });

/** @param {Room} room */
const mayPause = (room) => room.phase === "playing" && rulesOf(room).pausable(room);

/**
 * The games that a sheet has paused, and which go on when it closes. They are known by their seats, because a
 * change of language builds everything else afresh.
 *
 * @type {WeakSet<Seat>}
 */
const underSheet = new WeakSet();
/** @type {WeakSet<Seat>} those whose sheet has closed, until the server answers */
const resuming = new WeakSet();

/**
 * Keeps the game paused while any sheet is open. One that was already paused stays so afterwards.
 *
 * @param {RoomContext} context
 */
export function pauseUnderSheets(context) {
  const { seat } = context;
  function pause() {
    const { room } = context.state;
    if (!mayPause(room) || room.pausedAt) return;
    underSheet.add(seat);
    seat.send({ type: "pause", paused: true });
  }
  async function resume() {
    if (!underSheet.delete(seat) || !mayPause(context.state.room) || document.hidden) return;
    resuming.add(seat);
    await seat.send({ type: "pause", paused: false });
    resuming.delete(seat);
    // A sheet gives the focus back, but not to a tile, which the pause took away.
    if (document.activeElement === document.body) focusCursor();
  }
  onSheets(() => (topSheet() ? pause() : resume()), context.signal);
  // A sheet may have opened while the link was down, or while a resume was on its way.
  context.react(({ type }) => (type === "state" || type === "resumed") && topSheet() && pause());
}

/**
 * Pauses and resumes. It also pauses whenever the page is out of sight.
 *
 * @param {RoomContext} context
 */
export function pauseButton(context) {
  const { signal } = context;
  function toggle() {
    const { room } = context.state;
    if (mayPause(room)) context.act({ type: "pause", paused: !room.pausedAt });
  }
  function pauseIfHidden() {
    // If this can't be sent the socket is down, and that pauses too.
    if (document.hidden && mayPause(context.state.room)) context.seat.send({ type: "pause", paused: true });
  }
  document.addEventListener("visibilitychange", pauseIfHidden, { signal });
  pauseIfHidden();
  listenForKeys({ p: toggle }, signal);

  const el = h("button", { type: "button", class: "icon-button", "aria-keyshortcuts": "P", onclick: toggle });
  const draw = onChange((/** @type {boolean} */ paused) => {
    const label = t(paused ? "pause.resume" : "pause");
    el.setAttribute("aria-label", label);
    el.title = `${label} (P)`;
    fill(el, icon(paused ? "play" : "pause"));
  });
  context.watch(({ room }) => {
    el.hidden = !mayPause(room);
    draw(Boolean(room.pausedAt));
  });
  return el;
}

/**
 * Lies over the tiles, which are face down, while the game waits for the player to resume it.
 *
 * @param {RoomContext} context
 * @param {(room: Room) => {content: Child[], action: string} | undefined} [instead] of saying that it is paused
 */
export function pauseCard(context, instead) {
  const words = h("div", { class: "words", role: "status" });
  const resume = button("primary", null, async () => {
    if (await context.act({ type: "pause", paused: false })) focusCursor();
  });
  const card = h("section", { class: "card interlude" }, words, resume);
  const draw = onChange((/** @type {number | undefined} */ pausedAt) => {
    if (!pausedAt) return;
    const { content, action } = instead?.(context.state.room) ?? {
      content: [h("h1", {}, t("pause.title")), h("p", { class: "muted" }, t("pause.detail"))],
      action: t("pause.resume"),
    };
    fill(words, content);
    fill(resume, icon("play"), action);
    // The tile that had the focus has gone.
    if (!card.hidden && !topSheet()) resume.focus({ preventScroll: true });
  });
  // Drawn on a timer, because a resume that fails changes no state, and the card must come back all the same.
  context.tick(({ room }) => {
    const hidden = !room.pausedAt || underSheet.has(context.seat) || resuming.has(context.seat);
    card.toggleAttribute("hidden", hidden);
    draw(room.pausedAt);
  });
  return h("div", { class: "over-board" }, card);
}
