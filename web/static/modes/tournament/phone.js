// A tournament as its players have it.

/** @import {RoomContext} from "../../room/context.js" */
import { reactionBar, sideline } from "../../chat/reactions.js";
import { isWatching } from "../../game/reducer.js";
import { playerOf } from "../../game/room.js";
import { roomPage as page } from "../../join/room-page.js";
import { lobby } from "../../lobby/lobby.js";
import { startBar } from "../../lobby/start-bar.js";
import { meter } from "../../race/meter.js";
import { looksOn } from "../../race/onlooker.js";
import { race } from "../../race/race.js";
import { scoreboard } from "../../race/scoreboard.js";
import { watchLink } from "../../recap/recap.js";
import { resultPage } from "../../result/layout.js";
import { outcome } from "../../result/outcome.js";
import { nextRoundButton } from "../../result/result.js";
import { packReview } from "../../result/review.js";
import { shareButton } from "../../result/share.js";
import { h, setText } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { finalists } from "./finalists.js";
import { groupButton, groupTable } from "./groups.js";
import { hostControls, resultsLink } from "./hosting.js";
import { afterWords, upNext } from "./programme.js";
import { isFinal, isRunning } from "./rules.js";
import { screenButton } from "./screen-button.js";
import { clearedCount, leaders, myPlace, myPoints } from "./standings.js";
import { decidingFeat } from "./verdict.js";

/** @param {RoomContext} context */
export function roomPage(context) {
  const controls = hostControls(context);
  return page(context, {
    lobby: (scene) => lobby(scene, h("div", { class: "choices" }, groupButton(scene), screenButton(scene))),
    race: (scene) => (isFinal(scene.state.room) ? final(scene) : heat(scene, controls)),
    result: (scene) => (isRunning(scene.state.room) ? interval(scene, controls) : ending(scene)),
  });
}

/** @param {RoomContext} context */
const isFinalist = ({ state: { room, you } }) => Boolean(room.stage?.finalists?.includes(you));

/** @type {(context: RoomContext, controls: HTMLElement) => HTMLElement[]} */
const heat = (context, controls) => [
  myPlace(context),
  meter(context),
  race(context, sideline(context), () => waiting(context, controls)),
];

/**
 * The rest of a heat, for whoever has cleared their board or has none.
 *
 * @type {(context: RoomContext, controls: HTMLElement) => HTMLElement}
 */
function waiting(context, controls) {
  const title = h("h1");
  const el = h(
    "section",
    { class: "heat-watch", tabindex: 0 },
    title,
    clearedCount(context),
    controls,
    leaders(context),
  );
  context.watch((state) => {
    const { room, you } = state;
    const time = playerOf(room, you)?.time;
    const late = room.stage?.heat === room.stage?.heats ? "tournament.tooLate" : "tournament.late";
    const words = isWatching(state) ? "watch.status" : late;
    el.hidden = !looksOn(state);
    setText(title, time ? t("race.cleared", { time: formatTenths(time) }) : t(words));
  });
  return el;
}

/** @param {RoomContext} context */
function final(context) {
  const cheering = () =>
    h(
      "div",
      { class: "cheering" },
      myPlace(context),
      finalists(context, true),
      h("h2", {}, t("tournament.pick")),
      reactionBar(context),
    );
  return [scoreboard(context), meter(context), race(context, !isFinalist(context) && cheering())];
}

/** @type {typeof waiting} */
function interval(context, controls) {
  const { room, you } = context.state;
  const through = isFinalist(context);
  const title = h("h1", {}, through ? t("tournament.through") : afterWords(room));
  const table = room.stage?.finalists
    ? [
        h("h2", { class: "over-finalists" }, t(through ? "tournament.finalists" : "tournament.pick")),
        finalists(context, !through),
      ]
    : [leaders(context)];
  return resultPage({
    outcome: h("div", { class: "outcome" }, title, myPlace(context), myPoints(context)),
    buttons: null,
    details: [...table, groupTable(context), !playerOf(room, you)?.group && groupButton(context)],
    foot: [reactionBar(context), h("footer", { class: "start-bar" }, upNext(context), controls)],
  });
}

/** @param {RoomContext} context */
function ending(context) {
  const { room, you } = context.state;
  const replay = room.replay && watchLink(room.replay, true);
  const share = shareButton(context, { feat: decidingFeat });
  return resultPage({
    outcome: h("div", { class: "outcome" }, outcome(room, you)),
    buttons: h("div", { class: "choices" }, resultsLink(context), replay, share),
    details: [groupTable(context), leaders(context), packReview(context)],
    foot: [reactionBar(context), startBar(context, nextRoundButton(context))],
  });
}
