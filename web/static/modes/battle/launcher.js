/** @import {RoomContext} from "../../room/context.js" */
/** @import {Item} from "./rules.js" */
import { playerOf } from "../../game/room.js";
import { isAtPeace, isAttack, isFrozen, targetOf } from "./rules.js";

/**
 * Uses items with one tap each. One that has to wait, for a thaw or for its target's peace to end, goes by itself
 * when it can, unless it is tapped again.
 *
 * @param {Pick<RoomContext, "state" | "tick" | "seat">} context
 * @param {(refusal: {reason: string}) => void} refused
 */
export function launcher(context, refused) {
  /** @type {Set<Item>} */
  const waiting = new Set();
  /** @type {Item | undefined} */
  let sent;

  async function sendNext() {
    const { state } = context;
    const me = playerOf(state.room, state.you);
    for (const item of waiting)
      if (state.room.phase !== "playing" || !me?.items?.includes(item)) waiting.delete(item);
    if (sent || waiting.size === 0 || !me || isFrozen(me, context.seat.now())) return;
    const target = targetOf(state);
    const item = [...waiting].find(
      (item) => !isAttack(item) || !target || !isAtPeace(target, context.seat.now()),
    );
    if (!item) return;

    sent = item;
    const picked = isAttack(item) && target?.id === state.picked ? state.picked : undefined;
    const answer = await context.seat.send({ type: "use", item, target: picked });
    sent = undefined;
    if (answer.type === "refused" && ["at_peace", "waiting"].includes(answer.reason)) return;
    waiting.delete(item);
    if (answer.type === "refused") refused(answer);
  }
  context.tick(sendNext);

  return {
    /** @param {Item} item */
    toggle(item) {
      if (item !== sent && !waiting.delete(item)) waiting.add(item);
      sendNext();
    },
    /** @param {Item} item */
    holdsBack: (item) => waiting.has(item) && item !== sent,
  };
}
