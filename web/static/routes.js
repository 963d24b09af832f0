/** @import {Route} from "./room/mode.js" */
import { homePage } from "./home/home.js";
import { join } from "./join/join.js";
import { currentPath, hasAdmin, urlOf } from "./net/urls.js";
import { deadEndPage } from "./page/dead-end.js";
import { pageOnDemand } from "./page/on-demand.js";
import { forget, recall } from "./player/memory.js";
import { dropSecret, takeSecret } from "./player/secret.js";
import { allModes } from "./room/mode.js";
import { t } from "./ui/language.js";
import { show } from "./ui/screen.js";
import { toast } from "./ui/toast.js";

/** @param {keyof typeof import("./creations/pages.js")} name */
const creationsPage = (name) => pageOnDemand(async () => (await import("./creations/pages.js"))[name]);

/** @type {Record<string, Route>} by the first part of the path */
const SHARED = {
  "": { open: () => show(homePage) },
  r: { open: (signal, code) => join(code.toUpperCase(), signal), needsId: true },
  replay: { open: pageOnDemand(async () => (await import("./replay/replay.js")).openReplay), needsId: true },
  club: { open: pageOnDemand(async () => (await import("./club/club.js")).openClub), needsId: true },
  mine: { open: creationsPage("openMine") },
  make: { open: creationsPage("openEditor"), needsId: true },
  pack: { open: creationsPage("openPack"), needsId: true },
  map: { open: creationsPage("openMap"), needsId: true },
  me: {
    open: (signal) => pageOnDemand(async () => (await import("./me/me.js")).openMe)(signal, takeSecret()),
  },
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
    if (name !== "me") dropSecret();
    /** @type {Route | undefined} */
    const route = routes.get(name);
    if (route && (id || !route.needsId)) route.open(page.signal, id);
    else show(() => deadEndPage("no_page"));
  }
  addEventListener("popstate", open);
  open();
  if (recall("signedOut")) toast(t("me.signedOut"));
  forget("signedOut");
}
