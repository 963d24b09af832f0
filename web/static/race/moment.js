/** @import {Moment} from "../game/moments.js" */
/** @import {Player, Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Table} from "./race.js" */
import { momentSpotter } from "../game/moments.js";
import { roundMode } from "../room/mode.js";
import { icon, paintOf } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { fill, h } from "../ui/dom.js";
import { nameOf, phrase, t } from "../ui/language.js";
import { afterBoard } from "../ui/redraw.js";
import { play } from "../ui/sound.js";
import "./moment.css";

const SHOWN_MS = 1900;
/** A change of leader may be waiting for its turn. */
const LOOK_EVERY_MS = 500;

/**
 * Marks a change of leader and the last pairs, at the edge of the board so as to hide no tile. It follows the
 * confirmed room, which a tap leaves as it is. A screen reader has its own account, in narration.js.
 *
 * @param {RoomContext} context
 * @param {Table["board"]} board
 */
export function moments(context, board) {
  const el = h("div", { class: "moments", "aria-hidden": "true" });
  const spot = momentSpotter();
  const look = afterBoard((/** @type {Room} */ room, /** @type {number} */ _beat) => {
    const { you } = context.state;
    const moment = spot(room, you, performance.now());
    if (!moment || document.hidden || context.signal.aborted) return;
    const { cue, leader, words } = tell(moment, room, you);
    const shown = h(
      "div",
      { class: "moment", "data-moment": moment.type, ...(leader && paintOf(leader)) },
      h("p", {}, words),
    );
    fill(el, shown);
    board.showRim(leader);
    play(cue);
    setTimeout(() => shown.remove(), SHOWN_MS);
  });
  context.tick(({ room }, now) => look(room, Math.floor(now / LOOK_EVERY_MS)));
  return el;
}

/** @type {(moment: Moment, room: Room, you: string) => {cue: Parameters<typeof play>[0], leader?: Player, words: Child[]}} */
function tell(moment, room, you) {
  if (moment.type === "lastPairs")
    return { cue: "lastPairs", words: [icon("flag"), t("moment.lastPairs", { count: moment.count })] };
  const { side, players } = moment.lead;
  const mine = players.some(({ id }) => id === you);
  const team = side && roundMode(room).sideName?.(side);
  const news = team
    ? t("moment.sideLeads", { team })
    : mine
      ? t("moment.youLead")
      : phrase("moment.leads", { name: nameOf(players[0]) });
  return {
    cue: mine ? "lead" : "overtake",
    leader: players[0],
    words: [portrait(players[0], "winning"), h("span", { class: "clipped" }, news)],
  };
}
