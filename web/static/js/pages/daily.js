/** @import {Today} from "../daily/standing.js" */
/** @import {Reply} from "../net/api.js" */
/** @import {Venue} from "../solo/table.js" */
/** @import {RoomContext} from "../views/context.js" */
import { keepReplay, replayOf } from "../daily/my-replay.js";
import { figures, leaderboard, shareResult } from "../daily/standing.js";
import { suggestName, t } from "../language/language.js";
import { fetchRoom } from "../net/api.js";
import { fetchDaily, fetchDailyRoom } from "../net/records.js";
import { browserIdentity } from "../player/identity.js";
import { watchLink } from "../replay/recap.js";
import { bigTime, timeOf, timeTile } from "../solo/ending.js";
import { namedIdentity, notePlaying, playedHere, sitAlone } from "../solo/sit.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { show } from "../ui/screen.js";
import { masthead } from "../views/masthead.js";
import { nameForm } from "../views/name-form.js";
import { showOpening, showTrouble } from "./trouble.js";

/** @type {Venue} */
const DAILY = { again: "restart", ending };

/** @returns {Promise<Reply<Today>>} */
async function fetchToday() {
  const reply = await fetchDaily(browserIdentity().token);
  return reply.ok ? { ok: true, value: { ...reply.value, skew: reply.value.now - Date.now() } } : reply;
}

/** @param {AbortSignal} signal */
export async function open(signal) {
  const reopen = () => open(signal);
  const sit = (/** @type {string} */ code) =>
    sitAlone(code, DAILY, signal, (reason) => showTrouble(reason, reopen));

  /** @param {string} [name] */
  async function play(name) {
    showOpening();
    notePlaying(undefined);
    const reply = await fetchDailyRoom(namedIdentity(name).token);
    if (signal.aborted) return;
    if (reply.ok) sit(reply.value.code);
    else showTrouble(reply.reason, reopen);
  }

  showOpening();
  const reply = await fetchToday();
  // The room that this tab was in comes first, so that a reload just after midnight keeps the attempt.
  const code = history.state?.playedIn ?? (reply.ok && reply.value.you?.code);
  const room = code ? await fetchRoom(code) : undefined;
  if (signal.aborted) return;
  if (!reply.ok) return showTrouble(reply.reason, reopen);

  if (room?.ok) {
    const { phase, day, daily } = room.value;
    keepReplay(room.value);
    const running = phase === "playing" && day;
    if (running || (playedHere(code) && daily === reply.value.day)) return sit(code);
  }
  notePlaying(undefined);
  show((screen) => dayPage(reply.value, play, figures(reply.value, screen, reopen)));
}

/** @type {(today: Today, play: (name?: string) => void, standing: HTMLElement) => HTMLElement} */
function dayPage(today, play, standing) {
  const date = new Date(today.day).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "full",
    timeZone: "UTC",
  });
  return h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "daily" },
      h("header", {}, h("h1", {}, t("daily.title")), h("p", { class: "muted" }, date)),
      today.you?.time ? clearedCard(today, today.you.time, play) : termsCard(play),
      standing,
      leaderboard(today, browserIdentity().name),
    ),
  );
}

/** @param {(name: string) => void} play */
function termsCard(play) {
  const form = nameForm({ name: browserIdentity().name || suggestName(), action: t("daily.start") }, play);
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

/** @type {(today: Today, time: number, practise: () => void) => HTMLElement} */
function clearedCard(today, time, practise) {
  const replay = replayOf(today.day);
  return h(
    "section",
    { class: "card attempt done" },
    h("h2", {}, t("result.cleared")),
    timeTile(time),
    button("primary", t("daily.share"), () => shareResult(today)),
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
  const standing = h("div", { class: "day-standing" });
  /** @type {Parameters<typeof shareResult>[0] | undefined} the time alone, until the day's figures have come */
  let result = room.day
    ? { day: room.day, finishers: 0, you: { streak: 0, time: timeOf(room), code: room.code } }
    : undefined;
  const share = button("primary", t("daily.share"), () => result && shareResult(result));
  share.disabled = true;

  fetchToday().then((reply) => {
    if (reply.ok) {
      if (reply.value.day === room.daily && reply.value.you?.time) result = reply.value;
      fill(standing, figures(reply.value, context.signal), leaderboard(reply.value, browserIdentity().name));
    }
    share.disabled = !result;
  });

  return {
    top: [
      h("h1", {}, t("result.cleared")),
      ...bigTime(room, Boolean(room.day)),
      !room.day && h("p", { class: "muted" }, t("daily.practice")),
    ],
    cards: [standing],
    actions: [button("secondary", t("daily.practise"), () => context.act({ type: "restart" })), share],
  };
}
