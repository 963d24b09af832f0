// The replay of the attempt that counted. Its room forgets it at the first practice, so the browser keeps it.

/** @import {Room} from "../game/protocol.js" */
import { recall, remember } from "../player/memory.js";

/** @param {Room} room */
export function keepReplay({ day, replay }) {
  if (day && replay) remember("dailyReplay", { day, replay });
}

/** @param {string} day */
export function replayOf(day) {
  const kept = /** @type {{day: string, replay: string} | null} */ (recall("dailyReplay"));
  return kept?.day === day ? kept.replay : undefined;
}
