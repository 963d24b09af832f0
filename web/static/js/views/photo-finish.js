/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { isWatching } from "../game/reducer.js";
import { playerOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { badgeOf, icon } from "../ui/art.js";
import { h } from "../ui/dom.js";

const SHOWN_MS = 2600;

/**
 * Says who got a contested pair, and by how much. It is no part of a stage, so that the verdict on the last
 * pair outlasts the board.
 *
 * @param {RoomContext} context
 */
export function photoFinish(context) {
  const el = h("div", { class: "photo-slot", role: "status" });

  /** @type {(state: State, winnerId: string, loserId: string, margin: number) => void} */
  function show({ room, you }, winnerId, loserId, margin) {
    const [winner, loser] = [playerOf(room, winnerId), playerOf(room, loserId)];
    if (!winner || !loser) return;
    const side = winnerId === you ? "won" : loserId === you ? "lost" : "seen";
    const values = {
      winner: winner.name,
      loser: loser.name,
      margin: margin > 0 ? t("ms", { ms: margin }) : t("photo.hair"),
    };
    const card = h(
      "p",
      { class: `photo ${side}` },
      badgeOf(winner),
      h("strong", {}, icon("camera"), t("photo.title")),
      h("span", {}, phrase(`photo.${side}`, values)),
    );
    el.replaceChildren(card);
    setTimeout(() => card.remove(), SHOWN_MS);
  }

  context.react((action, before) => {
    // A point that moves is explained to everyone. One that stays would only distract the other players.
    if (action.type === "credited") show(before, action.to, action.from, action.margin);
    if (
      action.type === "photo" &&
      (isWatching(before) || [action.winner, action.loser].includes(before.you))
    ) {
      show(before, action.winner, action.loser, action.margin);
    }
  });
  return el;
}
