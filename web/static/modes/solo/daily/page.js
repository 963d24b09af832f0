// The page of a daily board: the server's, or a club's.

/** @import {Room} from "../../../game/protocol.js" */
/** @import {Challenge} from "../../../net/challenges.js" */
/** @import {RoomContext} from "../../../room/context.js" */
/** @import {Heard} from "../challenge/follow.js" */
/** @import {GhostChoice} from "../challenge/ghost-choice.js" */

import { fetchRoom } from "../../../net/api.js";
import { fetchAttemptRoom, pageOf } from "../../../net/challenges.js";
import { commandClub, fetchClub } from "../../../net/clubs.js";
import { navigate, urlOf } from "../../../net/urls.js";
import { joinAlone, namedIdentity, notePlaying } from "../../../one-player/join.js";
import { deadEndPage, membersOnlyPage } from "../../../page/dead-end.js";
import { masthead } from "../../../page/masthead.js";
import { showOpening, showTrouble } from "../../../page/trouble.js";
import { browserIdentity } from "../../../player/identity.js";
import { addTo } from "../../../player/profile.js";
import { watchLink } from "../../../recap/recap.js";
import { button, enable } from "../../../ui/controls.js";
import { formatDay } from "../../../ui/dates.js";
import { fill, h } from "../../../ui/dom.js";
import { phrase, t } from "../../../ui/language.js";
import { onChange } from "../../../ui/redraw.js";
import { show } from "../../../ui/screen.js";
import { spentCard, termsCard } from "../challenge/attempt-card.js";
import { followTable, hear, isOver } from "../challenge/follow.js";
import { oldReplayOf } from "../challenge/format1.js";
import { ghostChoice } from "../challenge/ghost-choice.js";
import { runnerName } from "../challenge/leaders.js";
import { isRunning, isRunningIn } from "../challenge/running.js";
import { verdict } from "../challenge/versus.js";
import { bigTime, timeOf, timeTile } from "../ending.js";
import { gameAt } from "../game.js";
import { isAttempt } from "../rules.js";
import { shareResult, standing } from "./standing.js";

const DAY_MS = 86_400_000;

/** @typedef {Challenge & {name?: string}} Board `name` is its club's */

/**
 * @typedef {object} Ways the ways on from the day's page
 * @property {(name?: string) => void} play today's board
 * @property {() => void} [finishYesterday]
 * @property {() => void} reopen
 */

/** @type {(room: Room) => string | undefined} a club's board has its day at the end of its id */
const dayOf = ({ daily, challenge }) => daily ?? challenge?.split(".")[1];

/** @type {(signal: AbortSignal, id: string) => Promise<void>} `id` is a club's code, or empty */
export async function openDaily(signal, id) {
  const reopen = () => openDaily(signal, id);
  const club = id.toUpperCase() || undefined;

  showOpening();
  const ghosts = ghostChoice({ club });
  const [reply, home] = await Promise.all([
    hear({ club }),
    club ? fetchClub(club) : undefined,
    ghosts.refresh(),
  ]);
  if (signal.aborted) return;
  if (!reply.ok && ["no_room", "no_club"].includes(reply.reason)) return show(() => deadEndPage("no_club"));
  if (!reply.ok) return showTrouble(reply, reopen);
  const today = reply.value;
  if (home?.ok && home.value.membersOnly && !home.value.members.some(({ id }) => id === browserIdentity().id))
    return show(() => membersOnlyPage(home.value.code));
  const board = { club, day: today.day, name: home?.ok ? home.value.name : undefined };

  /** @param {string} code */
  function enter(code) {
    const game = gameAt({
      again: "restart",
      // Yesterday's board is another.
      ghost: (context) => dayOf(context.state.room) === today.day && ghosts.lane(context),
      ending: (context) => ending(context, { ...board, day: dayOf(context.state.room) }, ghosts),
    });
    // A start is refused if midnight has just passed, and the page then shows the new day.
    joinAlone(code, game, signal, (why) =>
      typeof why === "object" && why.reason === "not_allowed" ? reopen() : showTrouble(why, reopen),
    );
  }

  const { code, yesterday } = today.you ?? {};
  /** @type {string | undefined} */
  const here = history.state?.playedIn;
  const [roomHere, running, unfinished] = await Promise.all([
    here ? fetchRoom(here) : undefined,
    isRunningIn(code),
    isRunningIn(yesterday),
  ]);
  if (signal.aborted) return;
  if (here && roomHere?.ok && outlastsReload(roomHere.value, today)) return enter(here);
  if (code && running) return enter(code);

  /** @param {string} [chosen] */
  async function play(chosen) {
    showOpening();
    const { name, avatar } = namedIdentity(chosen);
    // To play a club's board is to join it.
    const joined = club ? await commandClub(club, { type: "joinClub", name, avatar }) : undefined;
    if (club && joined?.ok) addTo("clubs", club);
    const entered = joined && !joined.ok ? joined : await fetchAttemptRoom({ club });
    if (signal.aborted) return;
    if (!entered.ok && entered.reason === "removed") show(() => deadEndPage("removed_from_club"));
    else if (!entered.ok) showTrouble(entered, reopen);
    // A tap on Practise must not start the clock of a new day.
    else if (entered.value.day !== today.day) reopen();
    else enter(entered.value.code);
  }

  notePlaying(undefined);
  const finishYesterday = yesterday && unfinished ? () => enter(yesterday) : undefined;
  show((screen) => dayPage(board, today, ghosts, { play, finishYesterday, reopen }, screen));
}

/**
 * Whether a reload goes back to the room that its tab was in. An earlier day's does only if its attempt is still
 * running, or ended today.
 *
 * @type {(room: Room, today: Heard) => boolean}
 */
const outlastsReload = (room, { day, nextAt = 0 }) =>
  isRunning(room) || dayOf(room) === day || (room.endedAt ?? 0) >= nextAt - DAY_MS;

/** @type {(board: Board, first: Heard, ghosts: GhostChoice, ways: Ways, signal: AbortSignal) => HTMLElement} */
function dayPage(board, first, ghosts, { play, finishYesterday, reopen }, signal) {
  const { club, name, day = "" } = board;
  let today = first;
  const attempt = h("div", { class: "attempts" });
  const table = standing(signal, reopen);
  const drawAttempt = onChange((/** @type {number | undefined} */ time, /** @type {boolean} */ counts) => {
    const share = (/** @type {number} */ time) =>
      shareResult(board, { time, code: today.you?.code }, refresh());
    const replay = today.you?.replay ?? (club ? undefined : oldReplayOf(day));
    fill(
      attempt,
      finishYesterday && unfinishedCard(finishYesterday),
      time
        ? clearedCard(time, replay, () => share(time), play)
        : counts
          ? termsCard([h("h2", {}, t(club ? "club.dailyLead" : "daily.lead"))], ghosts, play)
          : spentCard(t("daily.spent"), t("daily.spentDetail"), play),
    );
  });
  /** @param {Heard} latest */
  function draw(latest) {
    today = latest;
    drawAttempt(latest.you?.time, latest.counts);
    table.draw(latest);
  }
  const refresh = followTable(board, signal, (latest) => (isOver(latest) ? reopen() : draw(latest)));
  draw(first);

  const toClub = name && [clubLink(board), " · "];
  const date = h("p", { class: "muted" }, toClub, formatDay(day, { dateStyle: club ? "medium" : "full" }));
  return h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "daily" },
      h("header", {}, h("h1", {}, t(club ? "club.daily" : "daily.title")), date),
      attempt,
      table.cards,
    ),
  );
}

/** @param {Board} board */
const clubLink = ({ club, name }) => h("a", { href: urlOf(`club/${club}`) }, h("bdi", {}, name));

/** @param {() => void} finish */
const unfinishedCard = (finish) =>
  h(
    "section",
    { class: "card unfinished" },
    h("div", {}, h("h2", {}, t("daily.unfinished")), h("p", { class: "muted" }, t("daily.running"))),
    button("secondary", t("daily.finish"), finish),
  );

/** @type {(time: number, replay: string | undefined, share: () => void, practise: () => void) => HTMLElement} */
const clearedCard = (time, replay, share, practise) =>
  h(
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

/** @type {(context: RoomContext, board: Board, ghosts: GhostChoice) => ReturnType<import("../table.js").Venue["ending"]>} */
function ending(context, board, ghosts) {
  const { room } = context.state;
  const ghost = ghosts.raced();
  ghosts.refresh();
  /** Of the attempt that counts. After a practice only the server knows it. */
  let time = isAttempt(room) ? timeOf(room) : undefined;
  const share = button("primary", t("daily.share"), () => {
    if (time) shareResult(board, { time, code: room.code }, refresh());
  });
  enable(share, time);
  const practise = button("secondary", t("daily.practise"), () => context.act({ type: "restart" }));
  const next = button("secondary", t("daily.today"), () => navigate(urlOf(pageOf(board))));

  const table = standing(context.signal, () => refresh());
  const refresh = followTable(board, context.signal, (day) => {
    time = day.you?.time ?? time;
    enable(share, time);
    if (isOver(day)) practise.replaceWith(next);
    table.draw(day);
  });
  refresh();

  return {
    top: [
      h("h1", {}, t("result.cleared")),
      ...bigTime(room, isAttempt(room)),
      ghost &&
        h(
          "p",
          {},
          phrase("ghost.verdict", { name: runnerName(ghost), text: verdict(ghost, { time: timeOf(room) }) }),
        ),
      !isAttempt(room) && h("p", { class: "muted" }, t("daily.practice")),
      board.name && h("p", {}, clubLink(board)),
    ],
    cards: [h("div", { class: "day-standing" }, table.cards)],
    actions: [practise, share],
  };
}
