/** @import {RoomContext} from "../room/context.js" */

import { clubButton } from "../club/in-room.js";
import { isHost } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { openLesson } from "../help/lesson.js";
import { isNewcomer } from "../help/open.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { gamePanel } from "./game-panel.js";
import { inviteButton } from "./invite.js";
import { playersPanel } from "./players.js";
import { startBar } from "./start-bar.js";
import "./lobby.css";

/**
 * @param {RoomContext} context
 * @param {HTMLElement} [more] about the game
 */
export function lobby(context, more) {
  const title = h("h1", { class: "clipped two-lines" });
  const learn = button("secondary", [icon("bulb"), t("lesson.offer")], async () => {
    await openLesson();
    learn.hidden = !isNewcomer();
  });
  learn.classList.add("learn");

  const draw = onChange(
    (/** @type {boolean} */ hosting, /** @type {string} */ name, /** @type {string | undefined} */ club) => {
      if (club) fill(title, h("bdi", {}, club));
      else fill(title, hosting || !name ? t("lobby.yours") : phrase("lobby.theirs", { name }));
      learn.hidden = hosting || !isNewcomer();
    },
  );
  context.watch((state) =>
    draw(isHost(state), personOf(state.room, state.room.host)?.name ?? "", state.room.club?.name),
  );

  return h(
    "main",
    { class: "between-rounds lobby" },
    h(
      "div",
      { class: "scroller" },
      playersPanel(context, [title, clubButton(context)]),
      gamePanel(context, more),
      learn,
    ),
    startBar(context, inviteButton(context)),
  );
}
