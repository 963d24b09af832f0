/** @import {RoomContext} from "../room/context.js" */
import { onDemand } from "../page/on-demand.js";
import { h } from "../ui/dom.js";

/**
 * The entries of a pack that gave trouble. Few rounds have one, so its code is fetched.
 *
 * @param {RoomContext} context
 */
export function packReview(context) {
  const el = h("section", { class: "card review", hidden: true });
  if (context.state.room.review)
    onDemand(import("../creations/review.js"), ({ fillReview }) => fillReview(context, el));
  return el;
}
