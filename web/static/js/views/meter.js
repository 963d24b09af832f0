/** @import {RoomContext} from "./context.js" */
import { predict } from "../game/claims.js";
import { t } from "../language/language.js";
import { h, setText } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";

/**
 * How far the round has got: the pairs left, and the clock.
 *
 * @param {RoomContext} context
 */
export function meter(context) {
  const left = h("strong");
  const unit = h("span", { class: "long" });
  const clock = h("span", { class: "clock", role: "timer" });

  context.tick((state, now) => {
    const { phase, board, settings, startedAt = now, endedAt = now } = predict(state);
    const dealt = phase !== "countdown" && board;
    const count = Math.floor((dealt ? board.tiles.length : settings.rows * settings.cols) / 2);
    setText(left, count);
    setText(unit, t("race.pairsLeft", { count }));
    setText(clock, formatDuration(dealt ? endedAt - startedAt : 0));
  });

  const pairs = h("span", { class: "pairs-left" }, left, unit, h("span", { class: "short" }, t("race.left")));
  return h("p", { class: "meter" }, pairs, clock);
}
