// The ways into the help: a key on every page, and a lesson for newcomers.

import { navigate, urlOf } from "../net/urls.js";
import { isOn, recall } from "../player/memory.js";
import { allModes } from "../room/mode.js";
import { topSheet } from "../ui/screen.js";
import { openHelp } from "./help.js";
import { openLesson } from "./lesson.js";

export const isNewcomer = () =>
  !recall("taught") && !recall("bests") && !allModes.some((mode) => mode.hasPlayed?.());

/**
 * Goes to a page where a clock starts at once, by way of the lesson for a newcomer.
 *
 * @type {(path: string, signal: AbortSignal) => Promise<void>}
 */
export async function lessonFirst(path, signal) {
  if (isNewcomer()) await openLesson();
  if (!signal.aborted) navigate(urlOf(path));
}

addEventListener("keydown", ({ key, target }) => {
  const typing = /** @type {Element} */ (target).matches("input, textarea");
  if (key === "?" && !typing && !topSheet() && isOn("shortcuts")) openHelp();
});
