/** @import {RoomContext} from "../room/context.js" */
import { onDemand } from "../page/on-demand.js";
import { h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";

/**
 * Shows the room's pack and map. Most rooms have neither, so its code is fetched once there is one.
 *
 * @param {RoomContext} context
 */
export function creationStrip(context) {
  const el = h("ul", { class: "lines creation-strip", hidden: true });
  let wanted = false;
  const load = onChange((/** @type {boolean} */ now) => {
    if (now) onDemand(import("../creations/strip.js"), ({ fillStrip }) => fillStrip(context, el));
  });
  context.watch(({ room: { settings } }) => {
    wanted ||= Boolean(settings.pack || settings.map);
    load(wanted);
  });
  return el;
}
