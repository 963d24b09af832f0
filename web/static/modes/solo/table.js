/** @import {RoomContext} from "../../room/context.js" */
/** @import {Child} from "../../ui/dom.js" */

import { tableForOne } from "../../one-player/table.js";
import { race } from "../../race/race.js";
import { h } from "../../ui/dom.js";
import { ending } from "./ending.js";
import { gauges } from "./gauges.js";
import { menu } from "./menu.js";
import { toolbar } from "./toolbar.js";
import "./solo.css";

/**
 * What tells apart the three kinds of solo game: a new deal, the daily board and a challenge.
 *
 * @typedef {object} Venue
 * @property {boolean} [deals] the player may ask for another deal
 * @property {"start" | "restart"} again what a new visit does to a game that is over
 * @property {(context: RoomContext) => Child} [ghost] goes above the board
 * @property {number} [target] a time to beat, in ms
 * @property {(context: RoomContext) => {top: Child[], cards?: Child[], actions: Child[]}} ending
 */

/**
 * The page of a solo room.
 *
 * @param {RoomContext} context
 * @param {Venue} venue
 */
export const table = (context, venue) =>
  tableForOne(context, {
    race(scene) {
      const board = race(scene);
      const ghost = venue.ghost?.(scene);
      return [
        gauges(scene, venue),
        ghost ? h("div", { class: "haunted" }, ghost, board) : board,
        toolbar(scene, venue, board),
      ];
    },
    result: (scene) => ending(scene, venue),
    menu: () => menu(context, venue),
  });
