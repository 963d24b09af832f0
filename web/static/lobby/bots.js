/** @import {BotAvatar, Wearer} from "../player/avatars.js" */
/** @import {BotLevel} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */

import { isHost } from "../game/reducer.js";
import { avatarOf, BOT_AVATARS } from "../player/avatars.js";
import { portrait } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import "./bots.css";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];
const MOST_BOTS = 8;

/** @type {(state: State) => boolean} */
export const mayAddBot = (state) =>
  isHost(state) && state.room.players.filter(({ bot }) => bot).length < MOST_BOTS;

/** @param {Wearer} bot */
export const botLine = (bot) => t(`bot.says.${/** @type {BotAvatar} */ (avatarOf(bot))}`);

/** @param {RoomContext} outer */
export function chooseBot(outer) {
  const context = outer.child();
  const choices = BOT_LEVELS.map((level) => {
    const choice = button(
      "secondary",
      [portrait({ bot: level, avatar: BOT_AVATARS[level][0] }), t(`level.${level}`)],
      () => context.act({ type: "addBot", level }),
    );
    choice.setAttribute("aria-label", t("bot.addLevel", { level: t(`level.${level}`) }));
    return choice;
  });
  const sheet = openSheet(t("bot.add"), h("div", { class: "bot-choices" }, choices));
  sheet.addEventListener("close", () => context.end());
  context.react((action) => {
    if (action.type !== "joined" || !action.player.bot) return;
    sheet.close();
    const { player } = action;
    toast(portrait(player), phrase("bot.added", { name: player.name, line: botLine(player) }));
  });
}
