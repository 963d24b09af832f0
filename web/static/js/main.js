import { loadTileSet } from "./board/tile-set.js";
import "./help/door.js";
import { loadLanguage } from "./language/language.js";
import { currentCode, currentPath } from "./routes.js";
import { loadSprites } from "./ui/art.js";
import { lazy, reloadOnceOnline } from "./ui/lazy.js";
import { show } from "./ui/screen.js";

const essentials = Promise.all([loadLanguage(), loadSprites()]).then(loadTileSet);
const home = lazy(() => import("./pages/home.js"), "home");

let page = new AbortController();

/** Opens the page that the address names, and loads no other's code before it. */
async function route() {
  page.abort();
  page = new AbortController();
  const { signal } = page;
  const code = currentCode();

  if (code) {
    const [{ visit }] = await Promise.all([import("./pages/visit.js"), essentials]);
    if (!signal.aborted) visit(code, signal);
  } else if (currentPath()) {
    const [{ openAlone }] = await Promise.all([import("./pages/alone.js"), essentials]);
    await openAlone(signal);
  } else {
    const [{ homePage }] = await Promise.all([home.load(), essentials]);
    if (!signal.aborted) show(homePage);
    // The main ways on from here lead to a room.
    import("./pages/visit.js").catch(() => {});
  }
}

/** Rejects if a file that the first page needs is missing. */
export function start() {
  addEventListener("popstate", () => route().catch(reloadOnceOnline));
  return route();
}
