/** @import {RoomContext} from "../room/context.js" */
import { isWatching } from "../game/reducer.js";
import { h } from "../ui/dom.js";
import { showPhoto } from "./photo-card.js";
import "./photo-finish.css";

/**
 * Says who got a contested pair, and by how much. It is no part of a stage, so that the verdict on the last
 * pair outlasts the board.
 *
 * @param {RoomContext} context
 */
export function photoFinish(context) {
  const el = h("div", { class: "photo-slot", role: "status" });
  context.react((action, before) => {
    /** @param {{winner: string, loser: string, margin: number}} verdict */
    const show = (verdict) => showPhoto(el, before, verdict);
    // If the point changes hands everyone is told. If not, only the two players and the spectators are.
    if (action.type === "credited") show({ winner: action.to, loser: action.from, margin: action.margin });
    if (action.type === "photo" && (isWatching(before) || [action.winner, action.loser].includes(before.you)))
      show(action);
  });
  return el;
}
