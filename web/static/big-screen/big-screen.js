// The room on a projector: how to get in, how the race stands, and a Start button. It has no seat and no chat.

/** @import {RoomContext} from "../room/context.js" */
/** @import {Stages} from "../room/stage.js" */
/** @import {Child} from "../ui/dom.js" */
import { floatingReactions } from "../chat/reactions.js";
import { isWatching } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { gamePanel } from "../lobby/game-panel.js";
import { invitePanel } from "../lobby/invite.js";
import { navigate, roomUrl } from "../net/urls.js";
import { languageSwitch } from "../page/language-switch.js";
import { brand } from "../page/masthead.js";
import { tabSeat } from "../player/identity.js";
import { isOn, toggle } from "../player/memory.js";
import { lanes } from "../race/lanes.js";
import { meter } from "../race/meter.js";
import { photoFinish } from "../race/photo-finish.js";
import { race } from "../race/race.js";
import { stopButton } from "../race/stop-button.js";
import { outcome } from "../result/outcome.js";
import { nextRoundButton } from "../result/result.js";
import { hasReview, packReview } from "../result/review.js";
import { accompany } from "../room/accompany.js";
import { adminSign } from "../room/admin.js";
import { banner } from "../room/banner.js";
import { followCreations } from "../room/creations.js";
import { followPortraits } from "../room/portraits.js";
import { followStages } from "../room/stage.js";
import { icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { crowd } from "./crowd.js";
import { starter } from "./starter.js";
import { wall } from "./wall.js";
import "./big-screen.css";

/** @type {(...content: Child[]) => HTMLElement} */
export const sideColumn = (...content) => h("section", { class: "top-ten" }, content);

/** @type {Stages} */
const STAGES = {
  lobby: (scene) => h("main", { class: "gathering" }, gamePanel(scene), crowd(scene), starter(scene)),
  race: (scene) => [race(scene, null, wall), meter(scene), sideColumn(lanes(scene))],
  result(scene) {
    const { room, you } = scene.state;
    const ceremony = h(
      "main",
      { class: hasReview(room) ? "ceremony reviewing" : "ceremony" },
      h("div", { class: "outcome" }, outcome(room, you)),
      packReview(scene),
      starter(scene, nextRoundButton(scene)),
    );
    return [ceremony, sideColumn(lanes(scene))];
  },
};

/** @param {RoomContext} context */
export function bigScreenPage(context, stages = STAGES) {
  const stage = h("div", { class: "stage" });
  const invite = invitePanel(context, { title: t("screen.scan") });
  const leave = iconButton("leave", t("screen.leave"), () =>
    navigate(roomUrl(context.state.room.code), { seat: { ...tabSeat(), watch: !history.state?.hadSeat } }),
  );
  const fullScreen = iconButton("screen", t("screen.full"), () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  const tools = h(
    "div",
    { class: "tools" },
    stopButton(context),
    languageSwitch(),
    soundButton(),
    document.fullscreenEnabled && fullScreen,
    leave,
  );
  const el = h(
    "div",
    { class: "big-screen" },
    brand(),
    tools,
    invite,
    stage,
    photoFinish(context),
    floatingReactions(context),
    banner(context),
    adminSign(context),
  );

  followStages(context, el, (name, scene) => fill(stage, stages[name](scene)));

  // A seat can't be given up in the middle of a round, so a screen that has one waits for the end.
  const standUp = onChange((/** @type {boolean} */ due) => due && context.act(context.seat.joining(true)));
  context.watch((state) => standUp(!isWatching(state) && betweenRounds(state.room)));

  accompany(context);
  followCreations(context);
  followPortraits(context);

  return el;
}

/** The big screen has no menu, where a player's switch is. */
function soundButton() {
  const el = iconButton("heard", t("prefer.sound"), () => {
    toggle("sound");
    draw();
  });
  function draw() {
    fill(el, icon(isOn("sound") ? "heard" : "muted"));
    el.setAttribute("aria-pressed", String(isOn("sound")));
  }
  draw();
  return el;
}
