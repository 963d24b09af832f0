// The pages that need no company. Each is fetched when its address is opened.

/** @import {Lazy} from "./ui/lazy.js" */
import { currentPath } from "./net/urls.js";
import { lazy } from "./ui/lazy.js";

const SOLO_STYLES = ["hinted", "options", "result", "recap", "solo", "solo-cards", "help"];

/** @type {Map<string, Lazy<{open: (signal: AbortSignal, id: string) => void}>>} */
const PAGES = new Map()
  .set(
    "solo",
    lazy(() => import("./modes/solo/page.js"), ...SOLO_STYLES),
  )
  .set(
    "daily",
    lazy(() => import("./modes/solo/daily/page.js"), ...SOLO_STYLES, "daily"),
  )
  .set(
    "beat",
    lazy(() => import("./modes/solo/challenge/page.js"), ...SOLO_STYLES),
  )
  .set(
    "replay",
    lazy(() => import("./replay/replay.js"), "result", "recap", "teams", "replay"),
  );

const noPage = lazy(() => import("./no-page.js"));

/** @param {AbortSignal} signal says when the player has gone to another page */
export async function openAlone(signal) {
  const [name, id = ""] = currentPath().split("/");
  const lacksId = !id && (name === "replay" || name === "beat");
  const page = await (lacksId ? noPage : (PAGES.get(name) ?? noPage)).load();
  if (!signal.aborted) page.open(signal, id);
}
