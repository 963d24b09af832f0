/** @import {RoomContext} from "../room/context.js" */
import { quickest } from "../game/ranking.js";
import { isHost } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { rulesOf } from "../game/rules.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { closeSheets } from "../ui/screen.js";
import { confirmFirst } from "../ui/sheet.js";

/** @param {RoomContext} context */
export function stopButton(context) {
  // Before a game has begun there is nothing to lose, and no time for a question.
  const starting = () =>
    context.state.room.phase === "countdown" && !rulesOf(context.state.room).continues(context.state.room);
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
  const el = button("secondary", [icon("flag"), label], () =>
    starting()
      ? stop()
      : confirmFirst({ question: t("stop.question"), detail, action: t("stop.action") }, stop),
  );
  context.watch((state) => {
    el.hidden = !isHost(state) || betweenRounds(state.room);
    setText(label, t(starting() ? "stop.cancel" : "stop.action"));
    const first = quickest(state.room);
    explain(first?.removed ? undefined : first?.name);
  });
  return el;
}
