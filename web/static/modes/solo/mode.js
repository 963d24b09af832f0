/** @import {Mode} from "../../room/mode.js" */

import { pageOnDemand } from "../../page/on-demand.js";
import { recall } from "../../player/memory.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { bestTimes, mergeTimes } from "./best-times.js";
import { homeCards, soloButton } from "./cards.js";
import { beatButton, dareButton } from "./challenge/buttons.js";
import { replayGate, shareWarning } from "./challenge/spoiler.js";
import { isAssisted, rules } from "./rules.js";
import { view } from "./view.js";

/** @param {keyof typeof import("./pages.js")} name */
const page = (name) => pageOnDemand(async () => (await import("./pages.js"))[name]);

/** @param {unknown} stored */
const describeTimes = (stored) =>
  bestTimes(stored).map(
    ({ rows, cols, unassisted, assisted = 0 }) =>
      `${t("mode.solo")} ${rows}×${cols} · ${t(unassisted ? "solo.best" : "solo.assistedBest", { time: formatTenths(unassisted ?? assisted) })}`,
  );

/** @type {Mode} */
export const solo = {
  rules,
  routes: {
    solo: { open: page("openSolo") },
    daily: { open: page("openDaily") },
    beat: { open: page("openLink"), needsId: true },
  },
  belongings: {
    soloRoom: {},
    challenges: {},
    dailyReplay: {},
    soloBests: { merge: mergeTimes, describe: describeTimes },
  },
  homeCards,
  playsAloneAt: "solo",
  playInstead: soloButton,
  hasPlayed: () => Boolean(recall("soloBests")),
  recapButton: dareButton,
  replayButton: beatButton,
  pathFor: ({ daily }) => (daily ? "daily" : "solo"),
  view,
  keys: [
    ["Z", "solo.undo"],
    ["Y", "solo.redo"],
    ["H", "hint"],
    ["S", "shuffle"],
    ["M", "solo.mark"],
    ["P", "pause"],
    ["R", "solo.restart"],
    ["N", "solo.newGame"],
  ],
  shuffleNews: "shuffled",
  replayTags: (room) =>
    room.day ? [t("daily.title")] : [t("mode.solo"), isAssisted(room) && t("solo.assisted")],
  replayGate,
  shareWarning,
};
