// The replay of the attempt that counted. Its room forgets it at the first practice, so the browser keeps it.

/** @import {Room} from "../../../game/protocol.js" */
import { recall, remember } from "../../../player/memory.js";

const kept = () => /** @type {{day: string, replay: string} | null} */ (recall("dailyReplay"));

/** @param {Room} room */
export function keepReplay({ day, replay }) {
  // Yesterday's board may be finished after today's.
  if (day && replay && day >= (kept()?.day ?? day)) remember("dailyReplay", { day, replay });
}

/** @param {string} day */
export const replayOf = (day) => (kept()?.day === day ? kept()?.replay : undefined);
