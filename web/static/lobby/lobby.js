/** @import {Player} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isHost } from "../game/reducer.js";
import { personOf } from "../game/room.js";
import { sideOf } from "../game/rules.js";
import { openLesson } from "../help/lesson.js";
import { isNewcomer } from "../help/open.js";
import { icon } from "../ui/art.js";
import { live, portrait } from "../ui/avatar.js";
import { button, clippedName } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { chooseBot, mayAddBot } from "./bots.js";
import { gamePanel } from "./game-panel.js";
import { bigScreenButton, invitePanel } from "./invite.js";
import { playersPanel } from "./players.js";
import { startBar } from "./start-bar.js";
import "./lobby.css";

const NAMES_SHOWN = 3;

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

  const learn = button("secondary", [icon("bulb"), t("lesson.offer")], async () => {
    await openLesson();
    learn.hidden = !isNewcomer();
  });
  learn.classList.add("learn");
  const addBot = button("secondary", [icon("plus"), t("bot")], () => chooseBot(context));
  addBot.classList.add("add-bot");
  addBot.setAttribute("aria-label", t("bot.add"));

  const draw = onChange((/** @type {boolean} */ hosting, /** @type {string} */ name) => {
    fill(title, hosting || !name ? t("lobby.yours") : phrase("lobby.theirs", { name }));
    panels.classList.toggle("as-guest", !hosting);
    learn.hidden = hosting || !isNewcomer();
  });
  context.watch((state) => {
    draw(isHost(state), personOf(state.room, state.room.host)?.name ?? "");
    addBot.hidden = !mayAddBot(state);
  });

  return h(
    "main",
    { class: "between-rounds lobby" },
    h("div", { class: "scroller" }, h("header", {}, title, bigScreenButton(context)), learn, panels),
    roll(context),
    startBar(context, addBot),
  );
}

/**
 * The latest to arrive, for a host whose phone shows the invite and not the list of players.
 *
 * @param {RoomContext} context
 */
function roll(context) {
  const more = h("b");
  const el = h("p", { class: "roll", "aria-hidden": "true" }, more);
  const sync = keyedList(
    el,
    (/** @type {Player} */ player) => `${player.id} ${player.badge} ${sideOf(player)} ${player.name}`,
    (player) => {
      const tick = h("span", { class: "tick" }, icon("check"));
      return {
        el: h("span", {}, live(portrait(player), player.id), clippedName(player.name, ""), tick),
        tick,
      };
    },
  );
  context.watch((state) => {
    const others = state.room.players.filter(({ id, connected }) => connected && id !== state.you);
    const latest = others.slice(-NAMES_SHOWN);
    el.dataset.mode = state.room.settings.mode;
    el.hidden = !isHost(state) || others.length === 0;
    for (const [i, { tick }] of sync(latest).entries()) tick.hidden = !latest[i].ready;
    more.hidden = others.length === latest.length;
    setText(more, more.hidden ? "" : `+${others.length - latest.length}`);
  });
  return el;
}
