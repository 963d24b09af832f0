/** @import {Route} from "./room/mode.js" */
import { homePage } from "./home/home.js";
import { join } from "./join/join.js";
import { currentPath, hasAdmin, urlOf } from "./net/urls.js";
import { deadEndPage } from "./page/dead-end.js";
import { openReplay } from "./replay/replay.js";
import { allModes } from "./room/mode.js";
import { show } from "./ui/screen.js";

/** @type {Record<string, Route>} by the first part of the path */
const SHARED = {
  "": { open: () => show(homePage) },
  r: { open: (signal, code) => join(code.toUpperCase(), signal), needsId: true },
  replay: { open: openReplay, needsId: true },
  // The admin page is another program, which an admin who has been watching goes back to.
  ...(hasAdmin && { admin: { open: () => location.replace(urlOf("admin")) } }),
};

/** Opens the page that the address names, now and whenever it changes. */
export function followRoutes() {
  const routes = new Map([SHARED, ...allModes.map(({ routes = {} }) => routes)].flatMap(Object.entries));
  let page = new AbortController();

  function open() {
    page.abort();
    page = new AbortController();
    const [name, id = ""] = currentPath().split("/");
    /** @type {Route | undefined} */
    const route = routes.get(name);
    if (route && (id || !route.needsId)) route.open(page.signal, id);
    else show(() => deadEndPage("no_page"));
  }
  addEventListener("popstate", open);
  open();
}
