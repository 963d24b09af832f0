import { loadTileSet } from "./board/tile-set.js";
import "./help/open.js";
import { loadLanguage } from "./ui/language.js";
import { currentCode, currentPath } from "./net/urls.js";
import { loadSprites } from "./ui/art.js";
import { lazy, reloadOnceOnline } from "./ui/lazy.js";
import { show } from "./ui/screen.js";

const essentials = Promise.all([loadLanguage(), loadSprites()]).then(loadTileSet);
const home = lazy(() => import("./home/home.js"), "home");

let page = new AbortController();

/** Opens the page that the address names, and loads no other's code before it. */
async function route() {
  page.abort();
  page = new AbortController();
  const { signal } = page;
  const code = currentCode();

  if (code) {
    const [{ visit }] = await Promise.all([import("./join/join.js"), essentials]);
    if (!signal.aborted) visit(code, signal);
  } else if (currentPath()) {
    const [{ openAlone }] = await Promise.all([import("./routes.js"), essentials]);
    await openAlone(signal);
  } else {
    const [{ homePage }] = await Promise.all([home.load(), essentials]);
    if (!signal.aborted) show(homePage);
    // The main ways on from here lead to a room.
    import("./join/join.js").catch(() => {});
  }
}

/** Rejects if a file that the first page needs is missing. */
export function start() {
  addEventListener("popstate", () => route().catch(reloadOnceOnline));
  return route();
}
