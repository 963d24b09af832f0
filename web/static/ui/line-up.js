/** @import {Wearer} from "../player/avatars.js" */
/** @import {Mood} from "../game/moods.js" */
import { portrait } from "./avatar.js";
import { h, setVars } from "./dom.js";
import "./line-up.css";

const MOST = 6;

/**
 * The first few of some players side by side, and how many more there are.
 *
 * @type {(players: Wearer[], mood: Mood) => HTMLElement}
 */
export const lineUp = (players, mood) =>
  h(
    "span",
    { class: "line-up", "aria-hidden": "true" },
    players.slice(0, MOST).map((player, turn) => setVars(portrait(player, mood), { turn })),
    players.length > MOST && h("span", { class: "tag" }, `+${players.length - MOST}`),
  );
