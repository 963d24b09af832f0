/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */

import { hasTwins } from "../../game/source.js";
import { packOf, packs } from "../../net/packs.js";
import { tool } from "../../one-player/table.js";
import { icon } from "../../ui/art.js";
import { enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { confirmFirst } from "../../ui/sheet.js";
import { listenForKeys } from "../../ui/shortcuts.js";
import { clearToast, toast } from "../../ui/toast.js";
import { openPairs } from "./gauges.js";
import { kindMarks } from "./marks.js";
import { askToRestart } from "./menu.js";
import { openNewGame } from "./new-game.js";
import { isAttempt } from "./rules.js";

/**
 * @param {RoomContext} context
 * @param {Venue} venue
 * @param {HTMLElement} board
 */
export function toolbar(context, { deals }, board) {
  const marks = kindMarks(context, board);
  const undo = tool(icon("undo"), t("solo.undo"), "Z", () => context.act({ type: "undo" }));
  const redo = tool(icon("redo"), t("solo.redo"), "Y", () => context.act({ type: "redo" }));
  const hint = tool(icon("bulb"), t("hint"), "H", () => context.act({ type: "hint" }));
  const shuffle = tool(icon("shuffle"), t("shuffle"), "S", () => askToShuffle(context));
  const restart = tool(icon("restart"), t("solo.restartAction"), "R", () => askToRestart(context));
  const deal = tool(icon("plus"), t("solo.new"), "N", () => openNewGame(context));
  const mark = tool(icon("search"), t("solo.mark"), "M", () => {
    marks.toggle();
    mark.setAttribute("aria-pressed", String(marks.isOn()));
    if (marks.isOn()) toast(t("solo.marking"));
    else clearToast();
  });
  mark.setAttribute("aria-pressed", String(marks.isOn()));

  function drawMark() {
    const { room } = context.state;
    mark.hidden = !hasTwins(room, packOf(room));
    enable(mark, room.board?.tiles.length && !mark.hidden);
  }
  packs.addEventListener("change", drawMark, { signal: context.signal });

  context.watch(({ room }) => {
    const live = Boolean(room.board?.tiles.length);
    const counts = isAttempt(room);
    enable(undo, live && room.undos);
    enable(redo, live && room.redos);
    enable(hint, live && !counts && openPairs(room));
    enable(shuffle, live && (!counts || openPairs(room) === 0));
    drawMark();
    enable(restart, !counts);
    enable(deal, deals);
    hint.hidden = shuffle.hidden = restart.hidden = counts;
  });

  const keys = {
    z: undo,
    u: undo,
    "mod+z": undo,
    y: redo,
    "mod+y": redo,
    "mod+shift+z": redo,
    h: hint,
    s: shuffle,
    m: mark,
    r: restart,
    n: deal,
  };
  listenForKeys(
    Object.fromEntries(Object.entries(keys).map(([key, el]) => [key, () => el.click()])),
    context.signal,
  );

  // A phone's bar has space for six, and its menu has Restart too.
  restart.classList.toggle("spare", Boolean(deals));
  return h(
    "div",
    { class: "toolbar", role: "group", "aria-label": t("tools") },
    undo,
    redo,
    hint,
    shuffle,
    mark,
    restart,
    deals && deal,
  );
}

/**
 * Asks first, because a shuffle makes the game assisted for good, even if it is undone.
 *
 * @param {RoomContext} context
 */
function askToShuffle(context) {
  const { room } = context.state;
  const shuffle = () => context.act({ type: "shuffle" });
  if (room.assisted || openPairs(room) === 0) shuffle();
  else
    confirmFirst(
      { question: t("solo.shuffleQuestion"), detail: t("mode.solo.about"), action: t("shuffle") },
      shuffle,
    );
}
