/** @import {Replay} from "../../../game/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Venue} from "../table.js" */
/** @import {Run} from "./attempts.js" */
/** @import {Challenge} from "./challenge.js" */

import { createRoom, fetchRoom } from "../../../net/api.js";
import { navigate, urlOf } from "../../../net/urls.js";
import { joinAlone, namedIdentity, playedHere } from "../../../one-player/join.js";
import { noticePage } from "../../../page/masthead.js";
import { NAME_LIMIT, nameForm } from "../../../page/name-form.js";
import { homeButton, showOpening, showTrouble } from "../../../page/trouble.js";
import { browserIdentity } from "../../../player/identity.js";
import { inSeconds } from "../../../recap/story.js";
import { dealTags } from "../../../recap/tags.js";
import { withReplay } from "../../../replay/gate.js";
import { confetti } from "../../../result/podium.js";
import { button, clip } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { formatTenths } from "../../../ui/duration.js";
import { nameOf, phrase, suggestName, t } from "../../../ui/language.js";
import { show } from "../../../ui/screen.js";
import { soloButton } from "../cards.js";
import { bigTime, timeTile } from "../ending.js";
import { gameAt } from "../game.js";
import { attemptAt, keepFirst, keepRoom } from "./attempts.js";
import { challengeIn, settingsFor } from "./challenge.js";

/** @type {(signal: AbortSignal, id: string) => void} */
export function openChallenge(signal, id) {
  withReplay(id, signal, async (replay) => {
    const asked = new URLSearchParams(location.search);
    const challenge = challengeIn(replay, asked.get("player"));
    if (!challenge) return show(unclearedPage);
    const name = clip((asked.get("name") ?? "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim(), NAME_LIMIT);
    if (name) challenge.by[0] = { ...challenge.by[0], name };
    takeUp(id, replay, challenge, signal);
  });
}

/** @type {(id: string, replay: Replay, challenge: Challenge, signal: AbortSignal) => Promise<void>} */
async function takeUp(id, replay, challenge, signal) {
  const reopen = () => takeUp(id, replay, challenge, signal);

  /** @param {string} code */
  function enter(code) {
    /** @type {Venue} */
    const venue = {
      again: "restart",
      rehearsed: attemptAt(id)?.rehearsed,
      target: challenge.time,
      ending: (context) => ending(context, challenge, keepFirst(id, context.state.room)),
    };
    joinAlone(code, gameAt(venue), signal, (why) => showTrouble(why, () => play()));
  }

  /** @param {string} [name] */
  async function play(name) {
    namedIdentity(name);
    showOpening();
    const reply = await createRoom(settingsFor(replay));
    if (signal.aborted) return;
    if (!reply.ok) return showTrouble(reply, reopen);
    keepRoom(id, reply.value.code);
    enter(reply.value.code);
  }

  showOpening();
  const attempt = attemptAt(id);
  const earlier = attempt && (await fetchRoom(attempt.code));
  if (signal.aborted) return;
  if (earlier && !earlier.ok && earlier.reason !== "no_room") return showTrouble(earlier, reopen);
  const room = earlier?.ok ? earlier.value : undefined;
  // The player may have left between their last pair and its result.
  const first = room ? keepFirst(id, room) : attempt?.first;

  if (room && (playedHere(room.code) || !first)) enter(room.code);
  else if (first) show(() => resultPage(challenge, first, () => (room ? enter(room.code) : play())));
  else show(() => invitation(replay, challenge, play));
}

const unclearedPage = () =>
  noticePage(
    ["turtle"],
    t("beat.uncleared"),
    h("p", { class: "muted" }, t("beat.unclearedDetail")),
    soloButton(),
    homeButton(),
  );

/** @type {(replay: Replay, challenge: Challenge, accept: (name: string) => void) => HTMLElement} */
function invitation({ room }, { by, time, assisted }, accept) {
  const me = browserIdentity();
  const form = nameForm({ name: me.name || suggestName(me.avatar), action: t("daily.start") }, accept);
  // A keyboard would cover the time.
  form.querySelector("input")?.removeAttribute("autofocus");
  return noticePage(
    ["rabbit", "turtle"],
    by.length > 1
      ? t("beat.groupTitle", { count: by.length })
      : phrase("beat.title", { name: nameOf(by[0]) }),
    timeTile(time),
    dealTags(room, assisted && t("solo.assisted")),
    h("p", { class: "muted" }, t("beat.lead")),
    form,
    h("p", { class: "footnote" }, t("entrance.rule")),
  );
}

/** @type {(challenge: Challenge, first: Run, practise: () => void) => HTMLElement} */
const resultPage = (challenge, first, practise) =>
  noticePage(
    ["rabbit", "turtle"],
    verdict(challenge, first),
    versus(challenge, first),
    h("p", { class: "muted" }, t("beat.stands")),
    button("primary", t("daily.practise"), practise),
    homeButton(),
  );

/** @type {(context: RoomContext, challenge: Challenge, first: Run | undefined) => ReturnType<Venue["ending"]>} */
function ending(context, challenge, first) {
  const { room } = context.state;
  const actions = [
    button("secondary", t("replay.playSolo"), () => navigate(urlOf("solo"))),
    button("primary", t("daily.practise"), () => context.act({ type: "restart" })),
  ];
  if (first?.code === room.code && first.round === room.round) {
    const podium = h(
      "div",
      { class: "podium" },
      versus(challenge, first),
      first.time < challenge.time && confetti(),
    );
    return { top: [h("h1", {}, verdict(challenge, first)), podium], actions };
  }
  return {
    top: [
      h("h1", {}, t("result.cleared")),
      ...bigTime(room, false),
      h("p", { class: "muted" }, t("beat.stands")),
    ],
    cards: [
      first &&
        h(
          "section",
          { class: "card first-result" },
          h("h2", {}, verdict(challenge, first)),
          versus(challenge, first),
        ),
    ],
    actions,
  };
}

/** @type {(challenge: Challenge, mine: Run) => string} */
function verdict({ time }, mine) {
  const lead = time - mine.time;
  const gap = Math.abs(lead);
  const margin = gap < 60_000 ? inSeconds(gap, gap < 100 ? 3 : 1) : formatTenths(gap);
  return lead === 0 ? t("beat.tied") : t(lead > 0 ? "beat.won" : "beat.lost", { margin });
}

/** @type {(challenge: Challenge, mine: Run) => HTMLElement} */
function versus(challenge, mine) {
  const { by } = challenge;
  /** @type {(name: Child, run: {time: number, assisted: boolean}) => HTMLElement} */
  const side = (name, { time, assisted }) =>
    h(
      "li",
      { class: time === Math.min(mine.time, challenge.time) ? "won" : undefined },
      h("bdi", { class: "name clipped" }, name),
      timeTile(time),
      h("span", { class: "tag" }, t(assisted ? "solo.assisted" : "solo.unassisted")),
    );
  const rival = by.length > 1 ? t("beat.together", { count: by.length }) : nameOf(by[0]);
  return h("ul", { class: "versus" }, side(t("beat.you"), mine), side(rival, challenge));
}
