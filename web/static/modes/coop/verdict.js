/** @import {Room} from "../../game/protocol.js" */
/** @import {Result} from "../../game/result.js" */
/** @import {Verdict} from "../../result/outcome.js" */
import { confetti } from "../../result/podium.js";
import { modePicture } from "../../room/mode.js";
import { icon } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { lineUp } from "../../ui/line-up.js";
import { pairsOf } from "./rules.js";

/** @type {(room: Room, result: Result) => Verdict} */
export function verdict({ coop, timeUp, stopped }, { standings, levelsCleared: cleared = 0 }) {
  const won = !timeUp && !stopped;
  const { level = 1, levels = 1 } = coop ?? {};
  const pairs = standings.reduce((sum, standing) => sum + pairsOf(standing), 0);
  const ladder = Array.from({ length: levels }, (_, i) =>
    h(
      "li",
      { class: i < cleared ? "cleared" : i === cleared ? "reached" : undefined },
      i < cleared ? icon("check") : i + 1,
    ),
  );
  return {
    headline: t(won ? "levels.won" : stopped ? "result.stopped" : "levels.timeUp", { level }),
    detail: `${t("coop.cleared", { count: cleared })} · ${t("pairs", { count: pairs })}`,
    picture: h(
      "div",
      { class: "podium climb" },
      modePicture("coop"),
      lineUp(standings, won ? "winning" : timeUp ? "beaten" : "calm"),
      h("ol", { class: "ladder", "aria-hidden": "true" }, ladder),
      won && confetti(),
    ),
  };
}
