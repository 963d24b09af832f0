/** @import {RoomContext} from "../room/context.js" */
import { t } from "../ui/language.js";
import { accompany } from "../room/accompany.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";
import { banner } from "../room/banner.js";
import { chatDock, chatSheet } from "../chat/dock.js";
import { lobby } from "../lobby/lobby.js";
import { brand, languageSwitch } from "../page/masthead.js";
import { meter } from "../race/meter.js";
import { photoCards, photoFinish } from "../race/photo-finish.js";
import { playerSheets } from "../lobby/player-row.js";
import { callFromTitle, reportScreen } from "../room/presence.js";
import { race } from "../race/race.js";
import { floating, floatingReactions, sideline } from "../chat/reactions.js";
import { scoreboard } from "../race/scoreboard.js";
import { followStages } from "../room/stage.js";

const results = lazy(() => import("../result/result.js"), "result", "recap");
const menus = lazy(() => import("./menu.js"), "help");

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
