/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
/** @import {Child} from "../ui/dom.js" */

import { hasOwnBoards, modeOf } from "../game/rules.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { closeSheets, holdTaps } from "../ui/screen.js";
import { clearToast, toast } from "../ui/toast.js";
import "./room.css";

/** How long the board stays after the last pair, so that its burst is seen. */
const LAST_PAIR_MS = 700;
/** How long a result ignores taps. It is longer than for other pages, since a player may still be racing. */
const LATE_TAP_MS = 900;

/** @typedef {"lobby" | "race" | "result"} Stage */

/** @typedef {Record<Stage, (scene: RoomContext) => Child | Child[]>} Stages the parts of a page at each */

/** @type {Record<Room["phase"], Stage>} */
const STAGE_OF = { lobby: "lobby", countdown: "race", playing: "race", finished: "result" };

/**
 * Moves a page from the lobby to a race, to its result and round again.
 *
 * @param {RoomContext} context
 * @param {HTMLElement} page is told the stage, the mode and whether each player has a board, for the style sheets
 * @param {(stage: Stage, scene: RoomContext) => void} build is given a context that ends with the stage
 */
export function followStages(context, page, build) {
  let scene = context.child();
  const present = onChange(
    (/** @type {Stage} */ stage, /** @type {string} */ mode, /** @type {number} */ _gaps) => {
      if (stage === "race") {
        closeSheets();
        clearToast();
      }
      scene.end();
      scene = context.child();
      Object.assign(page.dataset, { stage, mode });
      holdTaps(stage === "result" ? LATE_TAP_MS : undefined);
      build(stage, scene);
    },
  );

  let lingering = false;
  /** How often another round or result has come than the one that the stage was built for. */
  let gaps = 0;
  const follow = () => {
    const { room } = context.state;
    if (context.signal.aborted || (lingering && room.phase === "finished")) return;
    page.toggleAttribute("data-own-boards", hasOwnBoards(room));
    present(STAGE_OF[room.phase], room.phase === "lobby" ? "" : modeOf(room), gaps);
  };
  context.react((action, { room }) => {
    if (action.type === "state" && (action.room.round !== room.round || action.room.endedAt !== room.endedAt))
      gaps++;
    if (action.type === "finished" && room.phase === "finished") gaps++;
    if (action.type === "cancelled") toast(t("stop.cancelled"));
    if (action.type !== "finished" || action.stopped) return;
    lingering = true;
    setTimeout(() => {
      lingering = false;
      follow();
    }, LAST_PAIR_MS);
  });
  context.watch(follow);
}
