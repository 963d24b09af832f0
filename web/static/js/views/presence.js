// What passes between a room and the window that it is in.

/** @import {RoomContext} from "./context.js" */
import { spaceHere } from "../board/layout.js";
import { betweenRounds, playerOf } from "../game/room.js";
import { t } from "../language/language.js";
import { onChange } from "../ui/redraw.js";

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
    const { width, height } = spaceHere();
    if (me.screen?.every((was, i) => Math.abs([width, height][i] / was - 1) < SLACK)) return;
    sending = true;
    // A refusal is the end of it: the warning is not worth a retry.
    sending = (await context.seat.send({ type: "screen", width, height })).type !== "ok";
  }
  context.watch(report);
  addEventListener("resize", report, { signal: context.signal });
}
