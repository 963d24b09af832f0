/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { quickest } from "../game/ranking.js";
import { isHost } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { rulesOf } from "../game/rules.js";
import { roundMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { closeSheets } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";

/** @typedef {{action: string, question?: string, detail?: string}} Stopping with no question it is done at once */

/** @type {(state: State) => Stopping | undefined} */
function stopping({ room }) {
  const own = roundMode(room).stopping?.(room);
  if (own || betweenRounds(room)) return own;
  // Before a game has begun there is nothing to lose, and no time for a question.
  if (room.phase === "countdown" && !rulesOf(room).continues(room)) return { action: t("stop.cancel") };
  return { action: t("stop.action"), question: t("stop.question") };
}

/** @param {RoomContext} context */
export function stopButton(context) {
  function stop() {
    closeSheets();
    context.act({ type: "stop" });
  }
  // Someone may clear their board while the question is open.
  const detail = h("span");
  const label = h("span");
  const explain = onChange((/** @type {string | undefined} */ name) =>
    fill(detail, name ? phrase("stop.winStands", { name }) : t("stop.detail")),
  );
  const el = button("secondary", [icon("flag"), label], () => {
    const words = stopping(context.state);
    if (words?.question) confirmFirst({ detail, ...words, question: words.question }, stop);
    else stop();
  });
  context.watch((state) => {
    const words = isHost(state) && stopping(state);
    el.hidden = !words;
    if (!words) return;
    setText(label, words.action);
    const first = quickest(state.room);
    explain(first?.removed ? undefined : first?.name);
  });
  return el;
}
