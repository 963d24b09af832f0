// A tournament as the hall sees it.

/** @import {RoomContext} from "../../room/context.js" */
import { bigScreenPage as page, sideColumn } from "../../big-screen/big-screen.js";
import { crowd } from "../../big-screen/crowd.js";
import { starter } from "../../big-screen/starter.js";
import { lanes } from "../../race/lanes.js";
import { meter } from "../../race/meter.js";
import { looksOn } from "../../race/onlooker.js";
import { race } from "../../race/race.js";
import { outcome } from "../../result/outcome.js";
import { nextRoundButton } from "../../result/result.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { finalists } from "./finalists.js";
import { groupTable } from "./groups.js";
import { forHost, hostControls, playersButton, resultsLink } from "./hosting.js";
import { afterWords, nowWords, upNext } from "./programme.js";
import { isFinal, isRunning } from "./rules.js";
import { clearedCount, leaders } from "./standings.js";

/** @param {RoomContext} context */
export function bigScreenPage(context) {
  const controls = hostControls(context);
  return page(context, {
    lobby: (scene) =>
      h(
        "main",
        { class: "gathering" },
        crowd(scene),
        starter(scene, playersButton(scene), nextRoundButton(scene)),
      ),
    race: (scene) => (isFinal(scene.state.room) ? final(scene) : heat(scene, controls)),
    result: (scene) => (isRunning(scene.state.room) ? interval(scene, controls) : ending(scene)),
  });
}

/** @type {(context: RoomContext, controls: HTMLElement) => HTMLElement[]} */
function heat(context, controls) {
  const { room } = context.state;
  function leading() {
    const el = h("section", { class: "heat-watch" }, leaders(context));
    context.watch((state) => {
      el.hidden = !looksOn(state);
    });
    return el;
  }
  return [
    race(context, null, leading),
    meter(context),
    sideColumn(h("h1", {}, nowWords(room)), clearedCount(context), upNext(context), controls),
  ];
}

/** @param {RoomContext} context */
const final = (context) => [
  race(context),
  meter(context),
  sideColumn(lanes(context), forHost(context, playersButton(context))),
];

/** @type {typeof heat} */
function interval(context, controls) {
  const { room } = context.state;
  const isLast = Boolean(room.stage?.finalists);
  const title = h("h1", {}, isLast ? t("tournament.finalists") : afterWords(room));
  return [
    h(
      "main",
      { class: "heat-watch interval" },
      isLast ? [title, finalists(context, false)] : leaders(context),
    ),
    sideColumn(!isLast && title, groupTable(context), upNext(context), controls),
  ];
}

/** @param {RoomContext} context */
function ending(context) {
  const { room, you } = context.state;
  return [
    h(
      "main",
      { class: "ceremony" },
      h("div", { class: "outcome" }, outcome(room, you)),
      starter(context, resultsLink(context), nextRoundButton(context)),
    ),
    sideColumn(groupTable(context), leaders(context)),
  ];
}
