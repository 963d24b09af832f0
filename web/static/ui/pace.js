// A device that can't keep up with its player's taps sheds the effects that come with every pair. While any
// animation runs the browser restyles the page for each frame, and the next tap waits behind that.

import { afterPaint } from "./redraw.js";

/** About three frames. */
const LATE_MS = 48;
const RECENT_TAPS = 8;
const MOST_LATE = 4;

/** @type {number[]} */
let waits = [];
let slow = false;

/** Once true it stays so until the next visit, since without its effects any device would seem quick enough. */
export const isSlow = () => slow;

/** @param {Event} tap which has just been played */
export function timeTap({ timeStamp }) {
  if (slow) return;
  afterPaint(() => {
    waits = [...waits, performance.now() - timeStamp].slice(-RECENT_TAPS);
    slow ||= waits.filter((wait) => wait > LATE_MS).length > MOST_LATE;
    document.documentElement.classList.toggle("slow", slow);
  });
}
