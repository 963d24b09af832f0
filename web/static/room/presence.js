// A room's dealings with the browser's window: its title, its size, and reloading it after an upgrade.

/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { spaceWanted } from "../board/layout.js";
import { betweenRounds, playerOf } from "../game/room.js";
import { isOn, preferences } from "../player/memory.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { topSheet } from "../ui/screen.js";

/** A browser's bars come and go, and change the height by less than this share. */
const SLACK = 0.15;

/**
 * Calls a player back from another tab.
 *
 * @param {RoomContext} context
 */
export function callFromTitle(context) {
  const draw = () => {
    const missing = document.hidden && !context.signal.aborted && !betweenRounds(context.state.room);
    setTitle(t(missing ? "title.started" : "title"));
  };
  const setTitle = onChange((/** @type {string} */ title) => {
    document.title = title;
  });
  context.watch(draw);
  document.addEventListener("visibilitychange", draw, { signal: context.signal });
  context.signal.addEventListener("abort", draw);
}

/**
 * Tells the room how much space this player has, so that the host can be warned off too big a board.
 *
 * @param {RoomContext} context
 */
export function reportScreen(context) {
  let sending = false;
  async function report() {
    const { room, you, link } = context.state;
    const me = playerOf(room, you);
    // On some phones the keyboard shrinks the window.
    const typing = document.activeElement?.matches("input, textarea");
    if (!me || sending || link !== "online" || (me.screen && (typing || !betweenRounds(room)))) return;
    const { width, height } = spaceWanted(isOn("largeTiles"));
    if (me.screen?.every((was, i) => Math.abs([width, height][i] / was - 1) < SLACK)) return;
    sending = true;
    // After a refusal `sending` stays true, so nothing more is sent: the warning is not worth a retry.
    sending = (await context.seat.send({ type: "screen", width, height })).type !== "ok";
  }
  context.watch(report);
  addEventListener("resize", report, { signal: context.signal });
  preferences.addEventListener("largeTiles", report, { signal: context.signal });
}

/**
 * Reloads a page that is not the server's own, once that costs the player nothing. It tries once for each
 * version, because during an upgrade the next page may come from an instance that is still on the old one.
 *
 * @param {string} version of the client that the server has
 * @param {State} state
 */
export function reloadIfOutdated(version, { room }) {
  if (version === document.documentElement.dataset.version || version === history.state?.reloadedFor) return;
  /** @type {HTMLInputElement | null} */
  const draft = document.querySelector(".chat input");
  if (!betweenRounds(room) || draft?.value || topSheet()) return;
  history.replaceState({ ...history.state, reloadedFor: version }, "");
  location.reload();
}
