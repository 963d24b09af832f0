/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { predict } from "../../game/claims.js";
import { hintedTiles } from "../../game/hint.js";
import { isWatching } from "../../game/reducer.js";
import { timeBar } from "../../race/meter.js";
import { icon } from "../../ui/art.js";
import { button, enable } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import "./coop.css";

/** @type {(context: RoomContext, table: Table) => void} */
export function view(context, { board, strip }) {
  const level = h("strong", { class: "level" });
  /** @type {number[]} */
  let hinted = [];
  let live = false;
  // Asking the server again would spend a hint, if a teammate took the pair in the meantime.
  const hint = supply("hint", "bulb", () =>
    hinted.length > 0 ? board.revealHint() : context.act({ type: "hint" }),
  );
  const shuffle = supply("shuffle", "shuffle", () => context.act({ type: "shuffle" }));
  strip.append(h("div", { class: "coop-clock" }, level, timeBar(context)), hint.el, shuffle.el);

  context.watch((state) => {
    const room = predict(state);
    const { phase, next } = room;
    // Before the first level, the supplies are still the last game's.
    const coop = phase === "countdown" && !next ? undefined : room.coop;
    hinted = hintedTiles(room, state.you);
    live = phase === "playing" && Boolean(room.board?.tiles.length) && !isWatching(state);
    const number = next?.level ?? coop?.level ?? 1;
    setText(
      level,
      coop ? t("coop.levelOf", { level: number, of: coop.levels }) : t("coop.level", { level: number }),
    );
    hint.draw(coop?.hints);
    shuffle.draw(coop?.shuffles);
  });
  // While a hint holds, its button scrolls a zoomed board back to it. This is drawn on a timer, because turning
  // the screen can make a board zoom without any change of state.
  context.tick(({ room: { coop } }) => {
    hint.allow(live && (hinted.length > 0 ? board.zoomable() : Boolean(coop?.hints)));
    shuffle.allow(live && Boolean(coop?.shuffles));
  });
}

/**
 * @param {"hint" | "shuffle"} type
 * @param {string} picture
 * @param {() => void} use
 */
function supply(type, picture, use) {
  const count = h("strong");
  const label = h("span", { class: "supply-name" }, t(type));
  const el = button("secondary", [icon(picture), label, count], use);
  el.classList.add("supply");
  return {
    el,
    allow: onChange((/** @type {boolean} */ usable) => enable(el, usable)),
    /** @param {number | undefined} left */
    draw(left) {
      setText(count, left ?? "");
      el.setAttribute("aria-label", t("levels.supply", { what: t(type), count: left ?? 0 }));
    },
  };
}
