/** @import {RoomContext} from "../../room/context.js" */
/** @import {Child} from "../../ui/dom.js" */

import { brand } from "../../page/masthead.js";
import { race } from "../../race/race.js";
import { accompany } from "../../room/accompany.js";
import { banner } from "../../room/banner.js";
import { followStages } from "../../room/stage.js";
import { iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { ending } from "./ending.js";
import { gauges } from "./gauges.js";
import { openMenu } from "./menu.js";
import { pauseButton, pauseUnderSheets } from "./pause.js";
import { toolbar } from "./toolbar.js";
import "./solo.css";

/**
 * What tells apart the three kinds of solo game: a new deal, the daily board and a challenge.
 *
 * @typedef {object} Venue
 * @property {boolean} [deals] the player may ask for another deal
 * @property {"start" | "restart"} again what a new visit does to a game that is over
 * @property {boolean} [rehearsed] the player saw this deal in an earlier room
 * @property {number} [target] a time to beat, in ms
 * @property {(context: RoomContext) => {top: Child[], cards?: Child[], actions: Child[]}} ending
 */

/**
 * The page of a solo room.
 *
 * @param {RoomContext} context
 * @param {Venue} venue
 */
export function table(context, venue) {
  const stage = h("div", { class: "stage" });
  const menu = iconButton("menu", t("menu"), () => openMenu(context, venue));
  const el = h(
    "div",
    { class: "room solo" },
    brand(),
    h("div", { class: "tools" }, pauseButton(context), menu),
    stage,
    banner(context),
  );

  accompany(context);
  pauseUnderSheets(context);
  followStages(context, el, (name, scene) => {
    if (name === "race") {
      const board = race(scene);
      fill(stage, gauges(scene, venue), board, toolbar(scene, venue, board));
    } else fill(stage, name === "result" && ending(scene, venue));
  });
  return el;
}
