// The ways to help, which is fetched only when it is asked for.

import { explain } from "../language/language.js";
import { isOn, recall } from "../player/memory.js";
import { lazy } from "../ui/lazy.js";
import { toast } from "../ui/toast.js";

const help = lazy(() => import("./help.js"), "help", "hinted");
const regret = () => toast(explain("offline"));

export const showHelp = () => help.load().then(({ openHelp }) => openHelp(), regret);

export const isNewcomer = () => !recall("taught") && !recall("bests") && !recall("soloBests");

/** Resolves once the lesson is over, has been skipped, or could not be fetched. */
export const teach = () => help.load().then(({ openLesson }) => openLesson(), regret);

addEventListener("keydown", ({ key, target }) => {
  const typing = /** @type {Element} */ (target).matches("input, textarea");
  if (key === "?" && !typing && isOn("shortcuts")) showHelp();
});
