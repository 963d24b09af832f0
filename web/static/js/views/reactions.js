/** @import {RoomContext} from "./context.js" */
import { isWatching } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h, setVars } from "../ui/dom.js";

const EMOJI = ["👏", "😂", "😮", "😭", "🔥", "❤️"];
const SHOWN_MS = 2400;
const MOST_AT_ONCE = 12;
const LANES = 3;

/**
 * @param {RoomContext} context
 * @param {() => void} [sent]
 */
export function reactionBar(context, sent) {
  const choice = (/** @type {string} */ emoji) => {
    const onclick = () => {
      context.act({ type: "react", emoji });
      sent?.();
    };
    return h("button", { type: "button", onclick }, emoji);
  };
  return h(
    "div",
    { class: "reaction-bar", role: "group", "aria-label": t("react.title") },
    EMOJI.map(choice),
  );
}

/** @param {RoomContext} context */
export function floatingReactions(context) {
  const el = h("div", { class: "reactions", "aria-hidden": "true" });
  let count = 0;
  context.react((action, { room, muted }) => {
    if (action.type !== "reacted" || muted.includes(action.player)) return;
    const name = h("bdi", { class: "clipped" }, personOf(room, action.player)?.name);
    const reaction = setVars(h("p", { class: "reaction" }, action.emoji, name), { lane: count++ % LANES });
    if (el.childElementCount === MOST_AT_ONCE) el.firstChild?.remove();
    el.append(reaction);
    setTimeout(() => reaction.remove(), SHOWN_MS);
  });
  return el;
}

/**
 * Under the board: a spectator's way to cheer and to join in. A player has it only on a screen with height to spare.
 *
 * @param {RoomContext} context
 */
export function sideline(context) {
  const sit = button("secondary", t("watch.sit"), () => context.act(context.seat.joining(false)));
  const status = h("span", { class: "label" }, icon("eye"), t("watch.status"));
  const el = h("div", { class: "sideline" }, status, reactionBar(context), sit);
  context.watch((state) => el.classList.toggle("watching", isWatching(state)));
  return el;
}
