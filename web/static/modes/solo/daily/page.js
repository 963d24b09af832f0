/** @import {Room} from "../../../game/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
/** @import {Venue} from "../table.js" */
/** @import {Day} from "./day.js" */

import { fetchRoom } from "../../../net/api.js";
import { navigate, urlOf } from "../../../net/urls.js";
import { joinAlone, namedIdentity, notePlaying } from "../../../one-player/join.js";
import { masthead } from "../../../page/masthead.js";
import { nameForm } from "../../../page/name-form.js";
import { showOpening, showTrouble } from "../../../page/trouble.js";
import { browserIdentity } from "../../../player/identity.js";
import { watchLink } from "../../../recap/recap.js";
import { icon } from "../../../ui/art.js";
import { button, enable } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { suggestName, t } from "../../../ui/language.js";
import { onChange } from "../../../ui/redraw.js";
import { show } from "../../../ui/screen.js";
import { bigTime, timeOf, timeTile } from "../ending.js";
import { gameAt } from "../game.js";
import { fetchDailyRoom } from "./api.js";
import { fetchDay, followDay, isOver, isRunning, isRunningIn } from "./day.js";
import { keepReplay, replayOf } from "./my-replay.js";
import { formatDay, shareResult, standing } from "./standing.js";

const DAY_MS = 86_400_000;

/** @type {Venue} */
const DAILY = { again: "restart", ending };

/**
 * @typedef {object} Ways the ways on from the day's page
 * @property {(name?: string) => void} play today's board
 * @property {() => void} [finishYesterday]
 * @property {() => void} reopen
 */

/** @param {AbortSignal} signal */
export async function openDaily(signal) {
  const reopen = () => openDaily(signal);
  const enter = (/** @type {string} */ code) =>
    // A start is refused if midnight has just passed, and the page then shows the new day.
    joinAlone(code, gameAt(DAILY), signal, (why) =>
      typeof why === "object" && why.reason === "not_allowed" ? reopen() : showTrouble(why, reopen),
    );

  showOpening();
  const reply = await fetchDay();
  if (signal.aborted) return;
  if (!reply.ok) return showTrouble(reply, reopen);
  const today = reply.value;
  const { code, yesterday } = today.you ?? {};

  /** @type {string | undefined} */
  const here = history.state?.playedIn;
  const [roomHere, mine, unfinished] = await Promise.all([
    here ? fetchRoom(here) : undefined,
    code ? fetchRoom(code) : undefined,
    isRunningIn(yesterday),
  ]);
  if (signal.aborted) return;
  if (mine?.ok) keepReplay(mine.value);
  if (here && roomHere?.ok && outlastsReload(roomHere.value, today)) return enter(here);
  if (code && mine?.ok && isRunning(mine.value)) return enter(code);
  if (mine && !mine.ok && mine.reason !== "no_room") return showTrouble(mine, reopen);
  const spent = Boolean(mine && (!mine.ok || mine.value.round > 0));

  /** @param {string} [name] */
  async function play(name) {
    showOpening();
    const entered = await fetchDailyRoom(namedIdentity(name).token);
    if (signal.aborted) return;
    if (!entered.ok) showTrouble(entered, reopen);
    // A tap on Practise must not start the clock of a new day.
    else if (entered.value.day !== today.day) reopen();
    else enter(entered.value.code);
  }

  notePlaying(undefined);
  const finishYesterday = yesterday && unfinished ? () => enter(yesterday) : undefined;
  show(dayPage(today, spent, { play, finishYesterday, reopen }));
}

/**
 * Whether a reload goes back to the room that its tab was in. An earlier day's does only if its attempt is still
 * running, or ended today.
 *
 * @type {(room: Room, today: Day) => boolean}
 */
const outlastsReload = (room, today) =>
  isRunning(room) || room.daily === today.day || (room.endedAt ?? 0) >= today.nextAt - DAY_MS;

/**
 * @param {Day} today
 * @param {boolean} spent the attempt that counts can no longer be made
 * @param {Ways} ways
 * @returns {(signal: AbortSignal) => HTMLElement}
 */
function dayPage(today, spent, { play, finishYesterday, reopen }) {
  return (signal) => {
    const attempt = h("div", { class: "attempts" });
    const table = standing(signal, reopen);
    const drawAttempt = onChange((/** @type {number | undefined} */ time) => {
      const share = (/** @type {number} */ time) =>
        shareResult({ day: today.day, time, code: today.you?.code }, refresh());
      fill(
        attempt,
        finishYesterday && unfinishedCard(finishYesterday),
        time
          ? clearedCard(today.day, time, () => share(time), play)
          : spent
            ? spentCard(play)
            : termsCard(play),
      );
    });
    /** @param {Day} latest */
    function draw(latest) {
      today = latest;
      drawAttempt(latest.you?.time);
      table.draw(latest);
    }
    const refresh = followDay(today.day, signal, (latest) => (isOver(latest) ? reopen() : draw(latest)));
    draw(today);

    const date = h("p", { class: "muted" }, formatDay(today.day, { dateStyle: "full" }));
    return h(
      "div",
      { class: "page" },
      masthead(),
      h(
        "main",
        { class: "daily" },
        h("header", {}, h("h1", {}, t("daily.title")), date),
        attempt,
        table.cards,
      ),
    );
  };
}

/** @param {() => void} finish */
const unfinishedCard = (finish) =>
  h(
    "section",
    { class: "card unfinished" },
    h("div", {}, h("h2", {}, t("daily.unfinished")), h("p", { class: "muted" }, t("daily.running"))),
    button("secondary", t("daily.finish"), finish),
  );

/** @param {() => void} practise */
const spentCard = (practise) =>
  h(
    "section",
    { class: "card attempt done" },
    h("h2", {}, t("daily.spent")),
    h("p", { class: "muted" }, t("daily.spentDetail")),
    button("primary", t("daily.practise"), () => practise()),
  );

/** @param {(name: string) => void} play */
function termsCard(play) {
  const me = browserIdentity();
  const form = nameForm({ name: me.name || suggestName(me.avatar), action: t("daily.start") }, play);
  // A keyboard would cover the terms, and a stray Enter would spend the attempt.
  form.querySelector("input")?.removeAttribute("autofocus");
  form.querySelector(".label")?.replaceChildren(t("daily.name"));
  /** @type {(picture: string, words: string) => HTMLElement} */
  const term = (picture, words) => h("li", {}, icon(picture), words);
  return h(
    "section",
    { class: "card attempt" },
    h("h2", {}, t("daily.lead")),
    h(
      "ul",
      {},
      term("grid", t("entrance.rule")),
      term("flag", t("daily.counts")),
      term("clock", t("daily.clock")),
      term("bulb", t("daily.help")),
    ),
    form,
  );
}

/** @type {(day: string, time: number, share: () => void, practise: () => void) => HTMLElement} */
function clearedCard(day, time, share, practise) {
  const replay = replayOf(day);
  return h(
    "section",
    { class: "card attempt done" },
    h("h2", {}, t("result.cleared")),
    timeTile(time),
    button("primary", t("daily.share"), share),
    h(
      "div",
      { class: "choices" },
      replay && watchLink(replay),
      button("secondary", t("daily.practise"), () => practise()),
    ),
    h("p", { class: "footnote" }, t("daily.practice")),
  );
}

/** @param {RoomContext} context */
function ending(context) {
  const { room } = context.state;
  keepReplay(room);
  /** Of the attempt that counts. After a practice only the server knows it. */
  let time = room.day ? timeOf(room) : undefined;
  const share = button("primary", t("daily.share"), () => {
    if (time && room.daily) shareResult({ day: room.daily, time, code: room.code }, refresh());
  });
  enable(share, time);
  const practise = button("secondary", t("daily.practise"), () => context.act({ type: "restart" }));
  const next = button("secondary", t("daily.today"), () => navigate(urlOf("daily")));

  const table = standing(context.signal, () => refresh());
  const refresh = followDay(room.daily, context.signal, (day) => {
    time = day.you?.time ?? time;
    enable(share, time);
    if (isOver(day)) practise.replaceWith(next);
    table.draw(day);
  });
  refresh();

  return {
    top: [
      h("h1", {}, t("result.cleared")),
      ...bigTime(room, Boolean(room.day)),
      !room.day && h("p", { class: "muted" }, t("daily.practice")),
    ],
    cards: [h("div", { class: "day-standing" }, table.cards)],
    actions: [practise, share],
  };
}
