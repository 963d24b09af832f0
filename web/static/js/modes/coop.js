/** @import {RoomContext} from "../views/context.js" */
/** @import {Table} from "../views/race.js" */
import { predict } from "../game/claims.js";
import { isWatching } from "../game/reducer.js";
import { t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { button, enable } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { timeBar } from "../views/meter.js";
import { hintedTiles } from "./modes.js";

/** @type {(context: RoomContext, table: Table) => void} */
export function dress(context, { board, strip }) {
  const level = h("strong", { class: "level" });
  const hint = supply(context, "hint", "bulb");
  const shuffle = supply(context, "shuffle", "shuffle");
  strip.append(h("div", { class: "coop-clock" }, level, timeBar(context)), hint.el, shuffle.el);

  context.watch((state) => {
    const room = predict(state);
    const { phase, next } = room;
    // Before the first level, the supplies are still the last game's.
    const coop = phase === "countdown" && !next ? undefined : room.coop;
    const hinted = hintedTiles(room, coop?.hint);
    const live = phase === "playing" && Boolean(room.board?.tiles.length) && !isWatching(state);
    board.hint(hinted);
    const number = next?.level ?? coop?.level ?? 1;
    setText(
      level,
      coop ? t("coop.levelOf", { level: number, of: coop.levels }) : t("coop.level", { level: number }),
    );
    hint.draw(coop?.hints, live && hinted.length === 0);
    shuffle.draw(coop?.shuffles, live);
  });
}

/**
 * @param {RoomContext} context
 * @param {"hint" | "shuffle"} type
 * @param {string} picture
 */
function supply(context, type, picture) {
  const count = h("strong");
  const label = h("span", { class: "supply-name" }, t(`coop.${type}`));
  const el = button("secondary", [icon(picture), label, count], () => context.act({ type }));
  el.classList.add("supply");
  return {
    el,
    /** @type {(left: number | undefined, usable: boolean) => void} */
    draw(left, usable) {
      setText(count, left ?? "");
      enable(el, usable && left);
      el.setAttribute("aria-label", t("coop.supply", { what: t(`coop.${type}`), count: left ?? 0 }));
    },
  };
}
