/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */

import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";

/**
 * Says when the game is cut off. It floats, so that the board stays where it is.
 *
 * @param {RoomContext} context
 */
export function banner(context) {
  const el = h("div", { role: "status", class: "banner-slot" });
  const draw = onChange((/** @type {State["link"]} */ link) =>
    fill(
      el,
      link !== "online" && h("p", { class: "banner" }, h("span", { class: "spinner" }), t(`link.${link}`)),
    ),
  );
  context.watch(({ link }) => draw(link));
  return el;
}
