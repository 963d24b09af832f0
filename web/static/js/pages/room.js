/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../views/context.js" */
import { t } from "../language/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { closeSheets } from "../ui/sheet.js";
import { clearToast } from "../ui/toast.js";
import { banner } from "../views/banner.js";
import { chatDock } from "../views/chat-dock.js";
import { lobby } from "../views/lobby.js";
import { brand, languageSwitch } from "../views/masthead.js";
import { openMenu } from "../views/menu.js";
import { meter } from "../views/meter.js";
import { race } from "../views/race.js";
import { result } from "../views/result.js";
import { scoreboard } from "../views/scoreboard.js";

/** How long the board stays after the last pair, so that its burst is seen. */
const LAST_PAIR_MS = 900;

/**
 * What each stage puts on the page. The page's grid gives each part its place.
 *
 * @satisfies {Record<string, ((context: RoomContext) => HTMLElement)[]>}
 */
const STAGES = {
  lobby: [lobby],
  race: [scoreboard, meter, race],
  result: [result],
};

/** @type {Record<Room["phase"], keyof typeof STAGES>} */
const STAGE_OF = { lobby: "lobby", countdown: "race", playing: "race", finished: "result" };

/** @param {RoomContext} context */
export function roomPage(context) {
  const chat = chatDock(context);
  const menu = iconButton("menu", t("menu"), () => openMenu(context));
  const stage = h("div", { class: "stage" });
  const el = h(
    "div",
    { class: "room" },
    brand(),
    h("div", { class: "tools" }, languageSwitch(), chat.button, menu),
    stage,
    chat.el,
    banner(context),
  );

  let scene = context.child();
  const present = onChange((/** @type {keyof typeof STAGES} */ name) => {
    if (name === "race") {
      closeSheets();
      clearToast();
    }
    scene.end();
    scene = context.child();
    el.dataset.stage = name;
    stage.replaceChildren(...STAGES[name].map((view) => view(scene)));
  });

  let lingering = false;
  const follow = () => {
    const { phase } = context.state.room;
    if (!context.signal.aborted && !(lingering && phase === "finished")) present(STAGE_OF[phase]);
  };
  context.react((action) => {
    if (action.type !== "finished" || action.stopped) return;
    lingering = true;
    setTimeout(() => {
      lingering = false;
      follow();
    }, LAST_PAIR_MS);
  });
  context.watch(follow);

  return el;
}
