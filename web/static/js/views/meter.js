/** @import {RoomContext} from "./context.js" */
import { predict } from "../game/claims.js";
import { phrase } from "../language/language.js";
import { fill, h, setText } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { onChange } from "../ui/redraw.js";

/**
 * How far the round has got: the pairs left, and the clock.
 *
 * @param {RoomContext} context
 */
export function meter(context) {
  const long = h("span", { class: "long" });
  const short = h("span", { class: "short" });
  const clock = h("span", { class: "clock", role: "timer" });

  const drawPairs = onChange((/** @type {number} */ count) => {
    fill(long, phrase("race.pairsLeft", { count }));
    fill(short, phrase("race.left", { count }));
  });

  context.tick((state, now) => {
    const { phase, board, settings, startedAt = now, endedAt = now } = predict(state);
    const dealt = phase !== "countdown" && board;
    drawPairs(Math.floor((dealt ? board.tiles.length : settings.rows * settings.cols) / 2));
    setText(clock, formatDuration(dealt ? endedAt - startedAt : 0));
  });

  return h("p", { class: "meter" }, long, short, clock);
}
