/** @import {Mode} from "../../room/mode.js" */

import { recall } from "../../player/memory.js";
import { t } from "../../ui/language.js";
import { homeCards, soloButton } from "./cards.js";
import { beatButton, dareButton } from "./challenge/buttons.js";
import { openChallenge } from "./challenge/page.js";
import { openDaily } from "./daily/page.js";
import { replayGate, shareWarning } from "./daily/spoiler.js";
import { openSolo } from "./page.js";
import { rules } from "./rules.js";
import { view } from "./view.js";

/** @type {Mode} */
export const solo = {
  rules,
  routes: {
    solo: { open: openSolo },
    daily: { open: openDaily },
    beat: { open: openChallenge, needsId: true },
  },
  homeCards,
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
  replayTags: ({ day, assisted }) =>
    day ? [t("daily.title")] : [t("mode.solo"), assisted && t("solo.assisted")],
  replayGate,
  shareWarning,
};
