// Someone's run, played beside me on my clock.

/** @import {Ghost} from "../../../net/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
import { boardView } from "../../../board/view.js";
import { predict } from "../../../game/claims.js";
import { fetchReplay } from "../../../net/replays.js";
import { browserIdentity } from "../../../player/identity.js";
import { Tape } from "../../../replay/tape.js";
import { portrait } from "../../../ui/avatar.js";
import { h, setText, setVars } from "../../../ui/dom.js";
import { t } from "../../../ui/language.js";
import { afterBoard } from "../../../ui/redraw.js";
import { clockOf } from "../gauges.js";
import { runnerName } from "./leaders.js";
import "./ghost.css";

/**
 * A track with the two of us on it, and the gap. The ghost has a replay only once my attempt is over, and then its
 * board is shown too.
 *
 * @type {(context: RoomContext, ghost: Ghost) => HTMLElement}
 */
export function ghostLane(context, ghost) {
  const [theirs, mine] = [portrait(ghost), portrait({ ...browserIdentity(), badge: 0 })];
  const gap = h("strong");
  const el = h(
    "div",
    { class: "ghost-lane" },
    h("div", { class: "ghost-track", "aria-hidden": "true" }, h("span", {}, theirs), h("span", {}, mine)),
    h("p", {}, h("bdi", { class: "clipped" }, runnerName(ghost)), gap),
    ghost.replay && miniature(context, ghost, ghost.replay),
  );

  const draw = afterBoard((/** @type {number} */ own, /** @type {number} */ other) => {
    for (const [face, pairs] of /** @type {const} */ ([
      [mine, own],
      [theirs, other],
    ]))
      setVars(/** @type {HTMLElement} */ (face.parentElement), { along: pairs / ghost.pace.length });
    const lead = other - own;
    const words = lead === 0 ? "ghost.level" : lead > 0 ? "ghost.ahead" : "ghost.behind";
    setText(
      gap,
      t(other === ghost.pace.length && lead > 0 ? "ghost.finished" : words, { count: Math.abs(lead) }),
    );
    el.dataset.leader = lead > 0 ? "ghost" : lead < 0 ? "me" : "";
  });
  context.tick((state, now) => {
    const room = predict(state);
    const clock = clockOf(room, now);
    draw(room.players[0]?.score ?? 0, ghost.pace.filter((at) => at <= clock).length);
  });
  return el;
}

/** @type {(context: RoomContext, ghost: Ghost, replay: string) => HTMLElement} */
function miniature(context, { setter = "" }, replay) {
  const board = boardView(context.signal);
  fetchReplay(replay).then((reply) => {
    if (!reply.ok || context.signal.aborted) return;
    const tape = new Tape(reply.value, setter);
    context.tick(({ room }, now) => {
      tape.seek(clockOf(room, now));
      // A pause hides my board, and this is the same one.
      board.el.hidden = Boolean(room.pausedAt);
      if (tape.room.board) board.draw(tape.room.board, null, tape.room.gravity, tape.room.faces);
    });
  });
  return h("div", { class: "ghost-board", "aria-hidden": "true" }, board.el);
}
