/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { onDemand } from "../page/on-demand.js";
import { h } from "../ui/dom.js";

/** @param {Room} room A round of a few entries always has one, since it holds the way back to the rest. */
export const hasReview = ({ review, faces, settings }) => Boolean(review || (faces && settings.entries));

/**
 * The entries of a pack that gave trouble. Few rounds have one, so its code is fetched.
 *
 * @param {RoomContext} context
 * @param {{deals?: boolean}} [options] `deals` is false where the host doesn't choose what is dealt next
 */
export function packReview(context, { deals = true } = {}) {
  const el = h("section", { class: "card review", hidden: true });
  if (hasReview(context.state.room))
    onDemand(import("../creations/review.js"), ({ fillReview }) => fillReview(context, el, deals));
  return el;
}
