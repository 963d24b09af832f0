/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { fill, h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { gamePanel } from "./game-panel.js";
import { bigScreenButton, invitePanel } from "./invite.js";
import { playersPanel } from "./players.js";
import { startBar } from "./start-bar.js";

/** @param {RoomContext} context */
export function lobby(context) {
  const title = h("h1");
  const panels = h(
    "div",
    { class: "panels" },
    invitePanel(context),
    gamePanel(context),
    playersPanel(context),
  );

  const draw = onChange((/** @type {boolean} */ hosting, /** @type {string} */ name) => {
    fill(title, hosting || !name ? t("lobby.yours") : phrase("lobby.theirs", { name }));
    panels.classList.toggle("as-guest", !hosting);
  });
  context.watch((state) => draw(isHost(state), personOf(state.room, state.room.host)?.name ?? ""));

  return h(
    "main",
    { class: "between-rounds lobby" },
    h("div", { class: "scroller" }, h("header", {}, title, bigScreenButton(context)), panels),
    startBar(context),
  );
}
