/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { playerOf } from "../game/room.js";
import { phrase, t } from "../language/language.js";
import { fill, h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { invitePanel } from "./invite.js";
import { playersPanel } from "./players.js";
import { sizePanel } from "./size.js";
import { startBar } from "./start-bar.js";

/** @param {RoomContext} context */
export function lobby(context) {
  const title = h("h1");
  const panels = h(
    "div",
    { class: "panels" },
    invitePanel(context),
    playersPanel(context),
    sizePanel(context),
  );

  const draw = onChange((/** @type {boolean} */ hosting, /** @type {string} */ name) => {
    fill(title, hosting || !name ? t("lobby.yours") : phrase("lobby.theirs", { name }));
    panels.classList.toggle("as-guest", !hosting);
  });
  context.watch((state) => draw(isHost(state), playerOf(state.room, state.room.host)?.name ?? ""));

  return h(
    "main",
    { class: "between-rounds lobby" },
    h("div", { class: "scroller" }, title, panels),
    startBar(context),
  );
}
