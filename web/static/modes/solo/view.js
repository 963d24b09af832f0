/** @import {Board} from "../../game/protocol.js" */
/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */

import { pauseCard } from "../../one-player/pause.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h, replay } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { closeSheets } from "../../ui/screen.js";
import { clearToast, toast } from "../../ui/toast.js";
import { openPairs } from "./gauges.js";

/** @type {(context: RoomContext, table: Table) => void} */
export function view(context, { el, board }) {
  el.append(pauseCard(context), stuckCard(context, board));

  context.react((action) => {
    if (action.type === "hinted" && action.clearable === "no") toast(t("solo.deadEnd"));
    if (action.type === "started") closeSheets();
    if (["started", "undone", "shuffled", "paused"].includes(action.type)) clearToast();
    if (action.type !== "undone") return;
    for (const { id } of action.tiles ?? []) {
      const tile = el.querySelector(`[data-tile="${id}"] .tile-body`);
      if (tile) replay(tile, "returned");
    }
  });
}

/** @type {(context: RoomContext, view: Table["board"]) => HTMLElement} */
function stuckCard(context, view) {
  const undo = button("secondary", [icon("undo"), t("solo.undo")], () => context.act({ type: "undo" }));
  const shuffle = button("primary", [icon("shuffle"), t("shuffle")], () => context.act({ type: "shuffle" }));
  const card = h(
    "section",
    { class: "card interlude stuck" },
    h("h2", {}, t("solo.stuck")),
    h("div", { class: "choices" }, undo, shuffle),
  );
  const el = h("div", { class: "over-board", role: "status" }, card);
  context.watch(({ room, pending }) => {
    card.hidden = pending.length > 0 || !room.board?.tiles.length || openPairs(room) !== 0;
    undo.hidden = !room.undos;
    if (!card.hidden && room.board) el.dataset.end = emptierEnd(room.board, view.turned());
  });
  return el;
}

/**
 * Where a card hides least of what is left.
 *
 * @type {(board: Board, turned?: boolean) => "top" | "bottom"}
 */
function emptierEnd({ rows, cols, tiles }, turned) {
  const low = tiles.filter(({ row, col }) => (turned ? col > (cols + 1) / 2 : row > (rows + 1) / 2));
  return low.length > tiles.length / 2 ? "top" : "bottom";
}
