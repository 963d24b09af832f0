// The room on a projector: how to get in, how the race stands, and a Start button. It has no seat and no chat.

/** @import {Player} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { floatingReactions } from "../chat/reactions.js";
import { isHost, isWatching } from "../game/reducer.js";
import { betweenRounds, personOf } from "../game/room.js";
import { sideOf } from "../game/rules.js";
import { gamePanel } from "../lobby/game-panel.js";
import { invitePanel } from "../lobby/invite.js";
import { againKey, drawHint, hostHint } from "../lobby/start-bar.js";
import { navigate, roomUrl } from "../net/urls.js";
import { brand, languageSwitch } from "../page/masthead.js";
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
import { live, portrait } from "../ui/avatar.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { wall } from "./wall.js";
import "./big-screen.css";

/** @param {RoomContext} context */
export function bigScreenPage(context) {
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

  followStages(context, el, (name, scene) => {
    const topTen = () => h("section", { class: "top-ten" }, lanes(scene));
    const { room, you } = scene.state;
    if (name === "lobby")
      fill(stage, h("main", { class: "gathering" }, gamePanel(scene), crowd(scene), starter(scene)));
    else if (name === "race") fill(stage, race(scene, null, wall), meter(scene), topTen());
    else {
      const top = h("div", { class: "outcome" }, outcome(room, you));
      fill(
        stage,
        h(
          "main",
          { class: hasReview(room) ? "ceremony reviewing" : "ceremony" },
          top,
          packReview(scene),
          starter(scene, nextRoundButton(scene)),
        ),
        topTen(),
      );
    }
  });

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

/** @param {RoomContext} context */
function crowd(context) {
  const heading = h("h2");
  const list = h("ul");
  const empty = h("p", { class: "muted" }, t("players.emptySeat"));
  const sync = keyedList(
    list,
    (/** @type {Player} */ player) => `${player.id} ${player.badge} ${sideOf(player)} ${player.name}`,
    (player) => ({
      el: h(
        "li",
        {},
        live(portrait(player, player.ready ? "ready" : "calm"), player.id),
        h("bdi", { class: "name clipped" }, player.name),
        player.bot && h("span", { class: "tag" }, t("bot")),
      ),
    }),
  );
  const el = h("section", { class: "card crowd" }, heading, list, empty);
  context.watch(({ room }) => {
    const present = room.players.filter(({ connected }) => connected);
    setText(heading, t("players.title", { count: present.length }));
    sync(present);
    empty.hidden = present.length > 0;
    el.dataset.mode = room.settings.mode;
    el.classList.toggle("packed", present.length > 18);
  });
  return el;
}

/** @type {(context: RoomContext, beside?: HTMLElement) => HTMLElement} */
function starter(context, beside) {
  const { room } = context.state;
  const rematch = room.phase === "finished";
  const hint = h("p", { class: "hint" });
  const start = button("primary", t(rematch ? againKey(room) : "start.start"), () =>
    context.act({ type: "start" }),
  );
  const buttons = h("div", { class: "choices" }, beside, start);
  context.watch((state) => {
    const name = personOf(state.room, state.room.host)?.name ?? "";
    buttons.hidden = !isHost(state);
    start.disabled = !state.room.players.some(({ connected }) => connected);
    drawHint(hint, state.room, isHost(state) ? hostHint(state, rematch) : phrase("start.waiting", { name }));
  });
  return h("footer", { class: "starter" }, hint, buttons);
}
