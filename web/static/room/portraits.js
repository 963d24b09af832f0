/** @import {Room} from "../game/protocol.js" */
/** @import {Mood} from "../game/moods.js" */
/** @import {Feed} from "./context.js" */
import { moodOf, moodsAfter } from "../game/moods.js";
import { leadOf, SHORTEST_STREAK, STREAK_MS } from "../game/ranking.js";
import { isArrival } from "../game/room.js";
import { drawPortrait } from "../ui/avatar.js";
import { hop } from "../ui/motion.js";
import { afterBoard } from "../ui/redraw.js";

/** A mood may pass with time alone, and is looked at this often. */
const EVERY_MS = 250;
const OVERTAKEN_MS = 2000;

/**
 * Keeps each live portrait on the page true to its player: their avatar, their mood and whether they lead. A tap
 * leaves the confirmed room as it is, and so draws nothing here.
 *
 * @param {Pick<Feed, "react" | "tick">} feed
 */
export function followPortraits(feed) {
  /** @type {Map<string, number | undefined>} when each player's streak last grew; undefined until the next drawing */
  const streaks = new Map();
  /** @type {Map<string, number>} when each player was last seen in the lead */
  const ledAt = new Map();
  /** @type {Set<string>} */
  const arrivals = new Set();
  let now = 0;

  /** @type {(time: number | undefined, span: number) => boolean} a replay may have gone back to before it */
  const within = (time, span) => time !== undefined && time <= now && now - time <= span;

  const draw = afterBoard((/** @type {Room} */ room, /** @type {number} */ _beat) => {
    const leaders = leadOf(room)?.players.map(({ id }) => id) ?? [];
    const afterwards = room.phase === "finished" ? moodsAfter(room) : undefined;
    for (const id of leaders) ledAt.set(id, now);
    for (const [id, time] of streaks) streaks.set(id, time ?? now);

    const players = new Map(room.players.map((player) => [player.id, player]));
    for (const el of document.querySelectorAll("span[data-portrait-of]")) {
      if (!(el instanceof HTMLElement)) continue;
      const id = el.dataset.portraitOf ?? "";
      const player = players.get(id);
      const wearer = player ?? [...room.watchers, ...(room.removed ?? [])].find((other) => other.id === id);
      if (!wearer) continue;
      const leads = leaders.includes(id);
      const form = {
        leads,
        streak: within(streaks.get(id), STREAK_MS),
        overtaken: leaders.length > 0 && within(ledAt.get(id), OVERTAKEN_MS),
      };
      /** @type {Mood} */
      const mood =
        (!player?.ready && afterwards?.get(id)) || (player ? moodOf(room, player, now, form) : "calm");
      const cheers =
        (mood === "ready" && el.dataset.mood !== mood && player?.ready) ||
        (leads && !("crowned" in el.dataset));
      drawPortrait(el, wearer, mood, leads);
      if (cheers || arrivals.has(id)) hop(el);
    }
    arrivals.clear();
  });

  feed.react((action, { room }) => {
    if (action.type === "matched" && action.streak >= SHORTEST_STREAK) streaks.set(action.player, undefined);
    else if (action.type === "joined" && isArrival(room, action)) arrivals.add(action.player.id);
    else if (action.type === "started") for (const past of [streaks, ledAt]) past.clear();
  });
  feed.tick(({ room }, time) => {
    now = time;
    draw(room, Math.floor(now / EVERY_MS));
  });
}
