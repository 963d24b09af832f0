/** @import {Mode} from "../../room/mode.js" */

import { isHost } from "../../game/reducer.js";
import { settingOption } from "../../options/choice.js";
import { openRoom } from "../../page/new-room.js";
import { onDemand } from "../../page/on-demand.js";
import { icon as smallIcon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { holdButton } from "./hold.js";
import icon from "./icon.svg";
import { nextWords, nowWords, USUAL_HEATS } from "./programme.js";
import { isFinal, isRunning, rules } from "./rules.js";
import { verdict } from "./verdict.js";

const HEATS = [1, 2, 3, 4, 5];
const SETTINGS = { mode: rules.name, heats: USUAL_HEATS, rows: 6, cols: 10, timeLimit: 180 };

const pages = () => import("./pages.js");

/** @type {Mode} */
export const tournament = {
  rules,
  icon,
  pages,
  homeLink() {
    const label = [smallIcon("trophy"), t("mode.tournament")];
    const el = button("quiet", label, () => openRoom(el, { settings: SETTINGS }));
    return el;
  },
  choices: (context) => [
    {
      title: t("tournament.heats"),
      options: HEATS.map((count) => ({
        ...settingOption(context, "heats", count, count),
        chosen: ({ heats = USUAL_HEATS }) => heats === count,
      })),
    },
  ],
  personActions(context, person) {
    const run = () => onDemand(pages(), ({ chooseGroup }) => chooseGroup(context, person));
    return isHost(context.state) && person.seat ? [{ icon: "flag", label: t("group.choose"), run }] : [];
  },
  askBeforeStart({ stage }) {
    if (stage?.over)
      return {
        question: t("tournament.again.question"),
        detail: t("tournament.again.detail"),
        action: t("start.start"),
      };
  },
  menuButton: holdButton,
  againKey: () => "tournament.again",
  briefing: (room) => [
    h("strong", {}, nowWords(room)),
    h("p", {}, t(isFinal(room) ? "tournament.final.goal" : "mode.tournament.goal")),
  ],
  view(context, { strip }) {
    const remark = h("p", { class: "remark" });
    strip.append(remark);
    context.watch(({ room }) => setText(remark, `${nowWords(room)} · ${nextWords(room)}`));
  },
  stopping(room) {
    if (isRunning(room))
      return {
        action: t("tournament.end"),
        question: t("tournament.end.question"),
        detail: t("tournament.end.detail"),
      };
  },
  verdict,
};
