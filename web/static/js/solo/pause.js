/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../views/context.js" */
import { t } from "../language/language.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { glyph } from "../ui/glyphs.js";
import { onChange } from "../ui/redraw.js";
import { listenForKeys } from "../ui/shortcuts.js";

/** @param {Room} room */
const mayPause = ({ phase, day }) => phase === "playing" && !day;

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
    const label = t(paused ? "solo.resume" : "solo.pause");
    el.setAttribute("aria-label", label);
    el.title = `${label} (P)`;
    fill(el, glyph(paused ? "play" : "pause"));
  });
  context.watch(({ room }) => {
    el.hidden = !mayPause(room);
    draw(Boolean(room.pausedAt));
  });
  return el;
}

/**
 * Lies over the tiles, which are face down, for as long as the game is paused.
 *
 * @param {RoomContext} context
 */
export function pauseCard(context) {
  const resume = button("primary", [glyph("play"), t("solo.resume")], () =>
    context.act({ type: "pause", paused: false }),
  );
  const card = h(
    "section",
    { class: "card interlude" },
    h("h1", {}, t("solo.paused")),
    h("p", { class: "muted" }, t("solo.pausedDetail")),
    resume,
  );
  context.watch(({ room }) => {
    card.hidden = !room.pausedAt;
  });
  return h("div", { class: "over-board" }, card);
}
