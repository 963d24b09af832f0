/** @import {RoomContext} from "../views/context.js" */
import { t } from "../language/language.js";
import { accompany } from "../sound/accompany.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";
import { banner } from "../views/banner.js";
import { chatDock, chatSheet } from "../views/chat-dock.js";
import { lobby } from "../views/lobby.js";
import { brand, languageSwitch } from "../views/masthead.js";
import { meter } from "../views/meter.js";
import { photoCards, photoFinish } from "../views/photo-finish.js";
import { playerSheets } from "../views/player-row.js";
import { callFromTitle, reportScreen } from "../views/presence.js";
import { race } from "../views/race.js";
import { floating, floatingReactions, sideline } from "../views/reactions.js";
import { scoreboard } from "../views/scoreboard.js";
import { followStages } from "../views/stage.js";

const results = lazy(() => import("../views/result.js"), "result", "recap");
const menus = lazy(() => import("../views/menu.js"), "help");

/** @param {RoomContext} context */
export function roomPage(context) {
  const stage = h("div", { class: "stage" });
  const focusBoard = () =>
    /** @type {HTMLElement | null} */ (stage.querySelector(".tiles"))?.focus({ preventScroll: true });
  const chat = chatDock(context, focusBoard);
  const menu = iconButton("menu", t("menu"), () => context.need(menus, ({ openMenu }) => openMenu(context)));
  const el = h(
    "div",
    { class: "room" },
    brand(),
    h("div", { class: "tools" }, languageSwitch(), chat.button, menu),
    stage,
    chat.el,
    photoFinish(context),
    floatingReactions(context),
    banner(context),
  );

  // The page's grid gives each part its place.
  followStages(context, el, (name, scene, mode) => {
    if (name === "lobby") stage.replaceChildren(lobby(scene));
    else if (name === "race") {
      stage.replaceChildren(scoreboard(scene), meter(scene), race(scene, mode, sideline(scene)));
      const dealt = onChange((/** @type {number} */ _round) => chat.makeWay());
      scene.watch(({ room }) => room.phase === "playing" && dealt(room.round));
    } else {
      stage.replaceChildren();
      scene.need(results, ({ result }) => stage.replaceChildren(result(scene)));
    }
  });

  accompany(context);
  callFromTitle(context);
  reportScreen(context);

  // Once play has begun there is time to fetch what it leads to, while the server still has this version.
  context.react(({ type }) => {
    if (type === "matched")
      for (const part of [photoCards, results, menus, chatSheet, playerSheets, floating])
        if (!part.loaded) part.load().catch(() => {});
  });

  return el;
}
