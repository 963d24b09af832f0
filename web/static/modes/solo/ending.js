/** @import {Room} from "../../game/protocol.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */

import { latestReplay, recapButtons } from "../../recap/recap.js";
import { dealTags } from "../../recap/tags.js";
import { resultPage } from "../../result/layout.js";
import { confetti } from "../../result/podium.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { isAssisted } from "./rules.js";
import "./ending.css";

/**
 * The result page of a solo game.
 *
 * @param {RoomContext} context
 * @param {Venue} venue
 */
export function ending(context, venue) {
  const { top, cards, actions } = venue.ending(context);
  return resultPage({
    outcome: h("div", { class: "outcome" }, top),
    buttons: recapButtons(context, latestReplay(context)),
    details: cards,
    foot: [h("footer", { class: "start-bar" }, h("div", { class: "choices" }, actions))],
  });
}

/** @param {Room} room */
export const timeOf = ({ standings }) => standings?.[0]?.time ?? 0;

/**
 * A game's time, and what it was played on.
 *
 * @param {Room} room
 * @param {boolean} celebrate
 */
export const bigTime = (room, celebrate) => [
  h("div", { class: "podium" }, timeTile(timeOf(room)), celebrate && confetti()),
  dealTags(room, isAssisted(room) && t("solo.assisted")),
];

/** @param {number} time */
export const timeTile = (time) => h("p", { class: "time-tile" }, formatTenths(time));
