/** @import {Mode} from "../../room/mode.js" */

import { lessonFirst } from "../../help/open.js";
import { homeCard } from "../../page/home-card.js";
import { pageOnDemand } from "../../page/on-demand.js";
import { t } from "../../ui/language.js";
import picture from "./card.svg";
import { mergeProgress, progress } from "./progress.js";
import { rules } from "./rules.js";
import { view } from "./view.js";

/** @type {Mode} */
export const arcade = {
  rules,
  routes: { arcade: { open: pageOnDemand(async () => (await import("./page.js")).openArcade) } },
  pathFor: () => "arcade",
  playsAloneAt: "arcade",
  homeCards(signal) {
    const { level, best } = progress();
    const card = homeCard({ place: 2, picture, tint: "plum", title: t("mode.arcade") }, () =>
      lessonFirst("arcade", signal),
    );
    card.note(level ? t("arcade.continue", { level }) : t(best ? "levels.won" : "mode.arcade.goal"));
    if (best && best > 1) card.medal("trophy", best, t("arcade.best", { level: best }));
    return [card];
  },
  belongings: {
    arcadeRoom: {},
    arcade: { merge: mergeProgress, describe: () => [t("arcade.best", { level: progress().best ?? 1 })] },
  },
  hasPlayed: () => Boolean(progress().best),
  view,
  keys: [
    ["H", "hint"],
    ["S", "shuffle"],
    ["P", "pause"],
  ],
  shuffleNews: "shuffled",
};
