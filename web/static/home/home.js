import { looseTile } from "../board/tile.js";
import { personOf } from "../game/room.js";
import { openHelp } from "../help/help.js";
import { settingsCard } from "../help/settings.js";
import { wouldAdmit } from "../net/admission.js";
import { fetchRoom, socketUrl } from "../net/api.js";
import { hasPublicRooms, navigate, roomUrl, urlOf } from "../net/urls.js";
import { masthead } from "../page/masthead.js";
import { openRoom } from "../page/new-room.js";
import { browserIdentity } from "../player/identity.js";
import { listed } from "../player/profile.js";
import { allModes, nextMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { codeForm } from "./code-form.js";
import { example } from "./example.js";
import { news } from "./news.js";
import { publicRooms } from "./public-rooms.js";
import "./home.css";

const SCATTERED = /** @type {const} */ (["lantern", "frog", "cherries", "rocket", "crab", "teapot"]);

/** @param {AbortSignal} signal */
export function homePage(signal) {
  const cards = allModes.flatMap((mode) => mode.homeCards?.(signal) ?? []).sort((p, q) => p.place - q.place);
  const playNow = mainAction("playNow", { settings: { rows: 6, cols: 10 }, bots: ["easy"] });
  playNow.classList.add("tinted");
  const howToPlay = example(signal);
  return h(
    "div",
    { class: "page" },
    h("div", { class: "scatter" }, SCATTERED.map(looseTile)),
    withWayBack(masthead()),
    h(
      "main",
      { class: "home" },
      h("h1", {}, t("home.headline")),
      howToPlay,
      news(signal, howToPlay),
      h("div", { class: "main-actions" }, mainAction("friends"), playNow),
      h(
        "div",
        { class: "home-cards" },
        cards.map(({ el }) => el),
      ),
      h(
        "div",
        { class: "home-more" },
        button("quiet", [icon("link"), t("home.haveCode")], askForCode),
        allModes.map((mode) => mode.homeLink?.()),
        button("quiet", [icon("pencil"), t("mine.open")], () => navigate(urlOf("mine"))),
        button("quiet", [icon("sliders"), t("home.settings")], () =>
          openSheet(t("home.settings"), settingsCard(), button("secondary", t("help.open"), openHelp)),
        ),
        browserIdentity().name &&
          button("quiet", [icon("person"), t("me.title")], () => navigate(urlOf("me"))),
      ),
      hasPublicRooms && publicRooms(signal),
    ),
  );
}

/**
 * @param {"friends" | "playNow"} name
 * @param {Parameters<typeof openRoom>[1]} [plan]
 */
function mainAction(name, plan) {
  const detail = h("small", { id: `${name}-detail`, "aria-hidden": "true" }, t(`home.${name}.detail`));
  const el = button("primary", [t(`home.${name}`), detail], () => openRoom(el, plan));
  el.setAttribute("aria-describedby", detail.id);
  return el;
}

function askForCode() {
  const sheet = openSheet(t("home.haveCode"), codeForm());
  sheet.classList.add("code-sheet");
  sheet.querySelector("input")?.focus();
}

/**
 * Offers the latest room again, if it would have this player back. The offer appears after a request, so it goes in
 * the header, where it shifts nothing else.
 *
 * @param {HTMLElement} header
 */
function withWayBack(header) {
  const { id, token, rooms } = browserIdentity();
  const [code] = rooms;
  const offer = async () => {
    const reply = await fetchRoom(code);
    // A club has a card of its own.
    if (!reply.ok || nextMode(reply.value).pathFor || listed("clubs").includes(code)) return;
    if (!personOf(reply.value, id) && !(await wouldAdmit(socketUrl(code), token))) return;
    const back = button("secondary", t("home.back"), () => navigate(roomUrl(code)));
    back.classList.add("way-back");
    header.firstChild?.after(back);
  };
  if (code) offer();
  return header;
}
