/** @import {RoomContext} from "../room/context.js" */

import { clubButton, keepButton } from "../club/in-room.js";
import { betweenRounds } from "../game/room.js";
import { modeOf } from "../game/rules.js";
import { openHelp } from "../help/help.js";
import { settingsCard } from "../help/settings.js";
import { bigScreenButton, invitePanel, lockButton } from "../lobby/invite.js";
import { playersPanel } from "../lobby/players.js";
import { navigate, urlOf } from "../net/urls.js";
import { houseRulesButton } from "../options/house-rules.js";
import { languageSwitch } from "../page/language-switch.js";
import { onDemand } from "../page/on-demand.js";
import { browserIdentity } from "../player/identity.js";
import { stopButton } from "../race/stop-button.js";
import { modeWords, nextMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";

/**
 * Everything about the room that a race or a result leaves no space for.
 *
 * @param {RoomContext} outer
 */
export function openMenu(outer) {
  const context = outer.child();
  const inLobby = context.state.room.phase === "lobby";
  const mode = modeOf(context.state.room);
  openSheet(
    t("menu"),
    nextMode(context.state.room).menuButton?.(context),
    stopButton(context),
    houseRulesButton(context),
    clubButton(context),
    keepButton(context),
    settingsCard(),
    !inLobby && invitePanel(context),
    h(
      "section",
      { class: "card rules" },
      h("h2", {}, t("rules.title")),
      h("p", { class: "muted" }, t("rules.text")),
      h("h2", {}, modeWords(mode)),
      h("p", { class: "muted" }, modeWords(mode, "about")),
    ),
    button("secondary", t("help.open"), openHelp),
    // A second tab may be someone else, who is kept nowhere.
    context.state.you === browserIdentity().id &&
      button("secondary", t("travel.title"), () =>
        onDemand(import("../me/me.js"), ({ openTravel }) => openTravel()),
      ),
    h(
      "div",
      { class: "choices" },
      languageSwitch(),
      !inLobby && lockButton(context),
      !inLobby && betweenRounds(context.state.room) && bigScreenButton(context),
      button("quiet", [icon("leave"), t("menu.leave")], () => navigate(urlOf(""))),
    ),
    // Last, since it may be many screens long.
    !inLobby && playersPanel(context),
  ).addEventListener("close", () => context.end());
}
