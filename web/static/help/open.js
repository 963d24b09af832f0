// The ways to help, which is fetched only when it is asked for.

import { explain } from "../ui/language.js";
import { isOn, recall } from "../player/memory.js";
import { lazy } from "../ui/lazy.js";
import { topSheet } from "../ui/screen.js";
import { toast } from "../ui/toast.js";

const help = lazy(() => import("./help.js"), "help", "hinted");
const regret = () => toast(explain("offline"));

export const showHelp = () => help.load().then(({ openHelp }) => openHelp(), regret);

export const isNewcomer = () => !recall("taught") && !recall("bests") && !recall("soloBests");

/**
 * Gives the lesson, unless the player has gone on to something else by the time that it is fetched.
 *
 * @param {AbortSignal} signal of the page that offers it
 * @returns {Promise<boolean>} whether they are still there, with the lesson over, skipped or not to be had
 */
export async function teach(signal) {
  const fetched = await help.load().catch(regret);
  if (signal.aborted || topSheet()) return false;
  if (fetched) await fetched.openLesson();
  return !signal.aborted;
}

addEventListener("keydown", ({ key, target }) => {
  const typing = /** @type {Element} */ (target).matches("input, textarea");
  if (key === "?" && !typing && !topSheet() && isOn("shortcuts")) showHelp();
});
