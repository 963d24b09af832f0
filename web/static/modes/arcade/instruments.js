/** @import {Room} from "../../game/protocol.js" */
/** @import {RoomContext} from "../../room/context.js" */

import { hintedTiles } from "../../game/hint.js";
import { gauge, tool } from "../../one-player/table.js";
import { icon } from "../../ui/art.js";
import { enable, setLabel } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { formatDuration } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { listenForKeys } from "../../ui/shortcuts.js";
import { play } from "../../ui/sound.js";

const HURRY_SECONDS = 10;

/**
 * Rounded up, so that it is 0 only when the time is up.
 *
 * @type {(room: Room, now: number) => number}
 */
export const secondsLeft = ({ endsAt = 0, pausedAt, endedAt }, now) =>
  Math.ceil((endsAt - (endedAt ?? pausedAt ?? now)) / 1000);

/** @param {RoomContext} context */
export function gauges(context) {
  const clock = gauge("time", t("arcade.time"));
  const level = gauge("level", t("arcade.level"));
  const left = gauge("left", t("gauge.left"));
  const drawClock = onChange((/** @type {number} */ seconds) => {
    const hurry = seconds <= HURRY_SECONDS;
    setText(clock.value, formatDuration(seconds * 1000));
    clock.el.classList.toggle("hurry", hurry);
    if (hurry && seconds > 0) play("count");
  });
  context.tick(({ room, pending }, now) => {
    drawClock(secondsLeft(room, now));
    setText(level.value, room.arcade?.level ?? "");
    setText(left.value, room.pairs - (room.players[0]?.score ?? 0) - pending.length);
  });
  return h("dl", { class: "gauges" }, clock.el, level.el, left.el);
}

/** @param {RoomContext} context */
export function toolbar(context) {
  /** @type {(type: "hint" | "shuffle", picture: string, key: string) => HTMLElement} */
  function supply(type, picture, key) {
    const el = tool(icon(picture), t(type), key, () => context.act({ type }));
    const stock = h("strong", { class: "stock" });
    el.lastChild?.before(stock);
    context.watch(({ room, you }) => {
      const count = room.arcade?.[`${type}s`] ?? 0;
      setText(stock, count);
      setLabel(el, t("levels.supply", { what: t(type), count }));
      // A hint that holds is free, and scrolls a zoomed board back to it.
      enable(el, room.board?.tiles.length && (count || (type === "hint" && hintedTiles(room, you).length)));
    });
    listenForKeys({ [key.toLowerCase()]: () => el.click() }, context.signal);
    return el;
  }
  return h(
    "div",
    { class: "toolbar supplies", role: "group", "aria-label": t("tools") },
    supply("hint", "bulb", "H"),
    supply("shuffle", "shuffle", "S"),
  );
}
