/** @import {RoomContext} from "../../room/context.js" */
import { isHost } from "../../game/reducer.js";
import { betweenRounds } from "../../game/room.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { isFinal, isRunning } from "./rules.js";

/**
 * Has the tournament wait after a heat, or go on.
 *
 * @param {RoomContext} context
 */
export function holdButton(context) {
  const el = button("secondary", null, () => context.act({ type: "hold", held: !context.state.room.held }));
  const draw = onChange((/** @type {boolean} */ held) =>
    fill(el, icon(held ? "play" : "pause"), t(held ? "tournament.goOn" : "tournament.hold")),
  );
  context.watch((state) => {
    const { room } = state;
    el.hidden = !isHost(state) || isFinal(room) || (betweenRounds(room) && !isRunning(room));
    draw(Boolean(room.held));
  });
  return el;
}
