/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */

import { creationAsked, joinOwnRoom } from "../../one-player/join.js";
import { hasReview, packReview } from "../../result/review.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { keepTime } from "./best-times.js";
import { bigTime } from "./ending.js";
import { gameAt } from "./game.js";
import { openNewGame, preferredDeal } from "./new-game.js";

/** @param {AbortSignal} signal */
export function openSolo(signal) {
  /** @type {Venue} */
  const venue = { deals: !creationAsked(), again: "start", ending };
  joinOwnRoom("soloRoom", { mode: "solo", ...preferredDeal() }, gameAt(venue), signal);
}

/** @param {RoomContext} context */
function ending(context) {
  const { room } = context.state;
  const { best, isRecord } = keepTime(room);
  const standing = isRecord
    ? h(
        "p",
        { class: "bests" },
        icon("flame"),
        h("strong", {}, t(room.assisted ? "solo.assistedRecord" : "best.title")),
      )
    : best &&
      h(
        "p",
        { class: "muted" },
        t(room.assisted ? "solo.assistedBest" : "solo.best", { time: formatTenths(best) }),
      );
  return {
    top: [h("h1", {}, t("result.cleared")), ...bigTime(room, true), standing],
    cards: hasReview(room) ? [packReview(context)] : undefined,
    actions: [
      !creationAsked() &&
        button("secondary", [icon("sliders"), t("solo.change")], () => openNewGame(context)),
      button("primary", t("solo.newGame"), () => context.act({ type: "start" })),
    ],
  };
}
