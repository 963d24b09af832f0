/** @import {RoomContext} from "../../room/context.js" */

import { confetti } from "../../result/podium.js";
import { packReview } from "../../result/review.js";
import { icon, pictureOf } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { confirmFirst } from "../../ui/sheet.js";
import { announce } from "../../ui/toast.js";
import picture from "./card.svg";
import { ladder } from "./ladder.js";
import { progress } from "./progress.js";

/** @type {(context: RoomContext, level: number) => void} */
const startAt = (context, level) => context.act({ type: "startLevel", level });

/** @param {RoomContext} context */
export function askToStartOver(context) {
  const words = {
    question: t("arcade.overQuestion"),
    detail: t("arcade.overDetail"),
    action: t("arcade.startOver"),
  };
  if (progress().level) confirmFirst(words, () => startAt(context, 1));
  else startAt(context, 1);
}

/** @param {RoomContext} context */
export function ending(context) {
  const { arcade, winners, pairs, standings } = context.state.room;
  const { level = 1, levels = 1 } = arcade ?? {};
  const { best = level } = progress();
  const won = Boolean(winners?.length);
  const headline = t(won ? "levels.won" : "levels.timeUp", { level });
  announce(headline);
  return h(
    "main",
    { class: "arcade-end" },
    h("div", { class: "emblem" }, pictureOf(picture), won && confetti()),
    h("h1", {}, headline),
    !won && h("p", { class: "muted" }, t("arcade.short", { count: pairs - (standings?.[0]?.score ?? 0) })),
    ladder({ level: won ? levels + 1 : level, levels }),
    !won &&
      best > 1 &&
      h(
        "p",
        { class: "furthest" },
        icon("trophy"),
        best > level ? t("arcade.best", { level: best }) : t("arcade.furthest"),
      ),
    h(
      "div",
      { class: "choices" },
      button("primary", t(won ? "start.again" : "deadEnd.retry"), () => startAt(context, won ? 1 : level)),
      !won && level > 1 && button("secondary", t("arcade.startOver"), () => askToStartOver(context)),
    ),
    packReview(context, { deals: false }),
  );
}
