/** @import {RoomContext} from "../room/context.js" */
import { isWatching, myChat } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { float } from "./float.js";
import { REACTIONS, reactionArt } from "./reaction-art.js";
import "./reactions.css";

/**
 * @param {RoomContext} context
 * @param {() => void} [sent]
 */
export function reactionBar(context, sent) {
  const choice = (/** @type {(typeof REACTIONS)[number]} */ { emoji, name }) => {
    const onclick = () => {
      context.act({ type: "react", emoji });
      sent?.();
    };
    return h("button", { type: "button", "aria-label": t(`react.${name}`), onclick }, reactionArt(emoji));
  };
  const el = h(
    "div",
    { class: "reaction-bar", role: "group", "aria-label": t("react.title") },
    REACTIONS.map(choice),
  );
  context.watch((state) => {
    el.hidden = myChat(state) === "off";
  });
  return el;
}

/** @param {RoomContext} context */
export function floatingReactions(context) {
  const el = h("div", { class: "reactions", "aria-hidden": "true", hidden: true });
  context.react((action, { room, muted }) => {
    if (action.type !== "reacted" || muted.includes(action.player)) return;
    float(el, action.emoji, personOf(room, action.player)?.name);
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
