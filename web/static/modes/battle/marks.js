/** @import {Marks} from "../../room/mode.js" */
/** @import {Player} from "../../game/protocol.js" */
/** @import {Item} from "./rules.js" */
import { playerOf } from "../../game/room.js";
import { drawing } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { itemArt } from "./art.js";
import { fogOn, isAttack, isFrozen, targetOf } from "./rules.js";
import "./marks.css";

/** @type {(player: Player, now: number) => Item | undefined} what is acting on them, or is about to */
function effectOn(player, now) {
  if (isFrozen(player, now)) return "freeze";
  if (fogOn(player, now)) return "fog";
  return player.incoming?.item ?? (player.shield ? "shield" : player.compass ? "compass" : undefined);
}

/**
 * A player's items, what is acting on them, and whether my next attack goes to them.
 *
 * @returns {Marks}
 */
export function marks() {
  const held = h("span", { class: "held", role: "img" });
  const effect = h("span", { class: "effect" });
  const el = h("span", { class: "marks" }, held, effect, drawing("item-sight", "sight"));

  const drawHeld = onChange((/** @type {string} */ names) => {
    const items = /** @type {Item[]} */ (names.split(",").filter(Boolean));
    held.hidden = items.length === 0;
    held.setAttribute("aria-label", items.map((item) => t(`item.${item}`)).join(", "));
    fill(held, items.map(itemArt));
  });
  const drawEffect = onChange((/** @type {Item | undefined} */ item) => fill(effect, item && itemArt(item)));

  return {
    el,
    draw(player, state, now) {
      const playing = player && !player.clearedAt && state.room.phase === "playing" ? player : undefined;
      const me = playerOf(state.room, state.you);
      const armed =
        playing && me && !me.clearedAt && (me.items?.some(isAttack) || state.picked === playing.id);
      drawHeld(String(playing?.items ?? ""));
      drawEffect(playing && effectOn(playing, now));
      el.classList.toggle("targeted", Boolean(armed) && targetOf(state) === playing);
    },
  };
}
