/** @import {Feed} from "../../room/context.js" */
import { playerOf } from "../../game/room.js";
import { paintOf } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { prefersStillness } from "../../ui/motion.js";
import { itemArt } from "./art.js";
import "./flights.css";

const FLIGHT_MS = 1000;
/** In a crowd, more would hide the boards that they fly between. */
const MOST_IN_FLIGHT = 6;

/**
 * The middle of the largest picture of a player's board that is on the screen.
 *
 * @param {string} id
 */
function placeOf(id) {
  const boxes = [...document.querySelectorAll(`[data-board-of="${id}"]`)].map((el) =>
    el.getBoundingClientRect(),
  );
  const [box] = boxes
    .filter(({ width, top }) => width > 0 && top < innerHeight)
    .sort((a, b) => b.width - a.width);
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * Flies each attack from its sender's board to its target's. Over a board that is being played, it flies only those
 * that are that player's business.
 *
 * @param {Feed} feed
 */
export function flights(feed) {
  const el = h("div", { class: "flights", "aria-hidden": "true" });
  feed.react((action, { room, you }) => {
    if (action.type !== "used" || !action.target || prefersStillness() || document.hidden) return;
    const me = playerOf(room, you);
    const mine = [action.player, action.target].includes(you);
    const to = placeOf(action.target);
    if (!to || (!mine && ((me && !me.clearedAt) || el.childElementCount >= MOST_IN_FLIGHT))) return;

    const from = placeOf(action.player) ?? { x: to.x, y: 0 };
    const missile = h("span", paintOf(playerOf(room, action.player) ?? { badge: 0 }), itemArt(action.item));
    /** @type {(point: {x: number, y: number}, turns: number, size: number) => string} */
    const at = ({ x, y }, turns, size) => `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${size})`;
    const top = {
      x: (from.x + to.x) / 2,
      y: Math.max(24, (from.y + to.y) / 2 - Math.abs(from.x - to.x) / 4),
    };
    const transform = [at(from, -0.3, 0.5), at(top, -0.1, 1.2), at(to, 0, 1)];
    el.appendChild(missile).animate({ transform }, FLIGHT_MS).onfinish = () => missile.remove();
  });
  return el;
}
