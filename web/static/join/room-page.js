/** @import {RoomContext} from "../room/context.js" */
/** @import {Stages} from "../room/stage.js" */

import { focusBoard } from "../board/keyboard.js";
import { chatDock } from "../chat/dock.js";
import { floatingReactions, sideline } from "../chat/reactions.js";
import { followClub } from "../club/in-room.js";
import { hasOwnBoards } from "../game/rules.js";
import { lobby } from "../lobby/lobby.js";
import { languageSwitch } from "../page/language-switch.js";
import { brand } from "../page/masthead.js";
import { meter } from "../race/meter.js";
import { miniatures } from "../race/miniatures.js";
import { photoFinish } from "../race/photo-finish.js";
import { race } from "../race/race.js";
import { scoreboard } from "../race/scoreboard.js";
import { result } from "../result/result.js";
import { accompany } from "../room/accompany.js";
import { adminSign } from "../room/admin.js";
import { banner } from "../room/banner.js";
import { followCreations } from "../room/creations.js";
import { followPortraits } from "../room/portraits.js";
import { callFromTitle, reportScreen } from "../room/presence.js";
import { followStages } from "../room/stage.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openMenu } from "./menu.js";

/** @type {Stages} the page's grid gives each part its place */
const STAGES = {
  lobby,
  race: (scene) => [
    (hasOwnBoards(scene.state.room) ? miniatures : scoreboard)(scene),
    meter(scene),
    race(scene, sideline(scene)),
  ],
  result,
};

/** @param {RoomContext} context */
export function roomPage(context, stages = STAGES) {
  const stage = h("div", { class: "stage" });
  const chat = chatDock(context, focusBoard);
  const menu = iconButton("menu", t("menu"), () => openMenu(context));
  const talk = h("div", { class: "talk" }, chat.button, floatingReactions(context));
  const el = h(
    "div",
    { class: "room" },
    brand(),
    h("div", { class: "tools" }, adminSign(context), languageSwitch(), talk, menu),
    stage,
    chat.el,
    photoFinish(context),
    banner(context),
  );

  followStages(context, el, (name, scene) => {
    fill(stage, stages[name](scene));
    const dealt = onChange((/** @type {number} */ _round) => chat.makeWay());
    scene.watch(({ room }) => room.phase === "playing" && dealt(room.round));
  });

  accompany(context);
  followCreations(context);
  followPortraits(context);
  followClub(context);
  callFromTitle(context);
  reportScreen(context);

  return el;
}
