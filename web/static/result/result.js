/** @import {Replay, Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { reactionBar } from "../chat/reactions.js";
import { clubButton, keepButton } from "../club/in-room.js";
import { gamePanel } from "../lobby/game-panel.js";
import { playersPanel } from "../lobby/players.js";
import { startBar } from "../lobby/start-bar.js";
import { latestReplay, recapButtons } from "../recap/recap.js";
import { emptyRun, runsIn } from "../recap/statistics.js";
import { modePicture, modeWords } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { awardsFor } from "./awards.js";
import { clubHeadlines, isGoodEvening } from "./club-news.js";
import { resultPage } from "./layout.js";
import { outcome } from "./outcome.js";
import { personalBests } from "./personal-bests.js";
import { spotlight } from "./podium.js";
import { packReview } from "./review.js";
import { shareButton } from "./share.js";
import { standings } from "./standings.js";

const LONG_RANKING = 8;

/** @param {RoomContext} context */
export function result(context) {
  const { room, you } = context.state;
  // Drawn once, so that the winner doesn't rise again whenever someone comes or goes. A result never changes,
  // and another result gets another page.
  const top = h(
    "div",
    { class: "outcome" },
    outcome(room, you, spotlight),
    clubHeadlines(room, you),
    personalBests(room, you),
  );
  announce(top.querySelector("h1")?.textContent ?? "");
  const fetched = latestReplay(context);
  const awarded = fetched.then((replay) => awardsIn(room, replay));
  const [ranking, review] = [standings(context, awarded), packReview(context)];
  // Nobody should scroll past a whole class to find what to practise.
  const reviewFirst = (room.standings?.length ?? 0) > LONG_RANKING;

  return resultPage({
    outcome: top,
    buttons: recapButtons(context, fetched, shareButton(context, { awarded })),
    details: [
      keepButton(context, isGoodEvening),
      ...(reviewFirst ? [review, ranking] : [ranking, review]),
      clubButton(context),
    ],
    foot: [reactionBar(context), startBar(context, nextRoundButton(context))],
  });
}

/** @type {(room: Room, replay: Replay | undefined) => ReturnType<typeof awardsFor>} */
function awardsIn(room, replay) {
  const { standings = [], settings } = room;
  const { rows, cols } = replay?.room.board ?? settings;
  return awardsFor({ room, runs: replay ? runsIn(replay) : standings.map(emptyRun), rows, cols });
}

/**
 * Shows what will be played next, and opens the lobby's panels to change it.
 *
 * @param {RoomContext} context
 */
export function nextRoundButton(context) {
  const el = button("secondary", null, () => {
    const inner = context.child();
    const done = button("primary", t("done"), () => sheet.close());
    const sheet = openSheet(t("result.next"), gamePanel(inner), playersPanel(inner), h("footer", {}, done));
    sheet.classList.add("next-round");
    sheet.addEventListener("close", () => inner.end());
  });
  el.classList.add("next-game");
  const draw = onChange((/** @type {Room["settings"]} */ { mode }) => {
    fill(el, modePicture(mode), modeWords(mode), icon("sliders"));
    el.setAttribute("aria-label", t("result.nextIs", { mode: modeWords(mode) }));
  });
  context.watch(({ room }) => draw(room.settings));
  return el;
}
