// The page of a "beat my time" link.

/** @import {Line, Table, Terms} from "../../../net/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
/** @import {Venue} from "../table.js" */
/** @import {Heard} from "./follow.js" */
/** @import {Run} from "./format1.js" */

import { rulesNamed } from "../../../game/rules.js";
import { fetchRoom } from "../../../net/api.js";
import { fetchAttemptRoom } from "../../../net/challenges.js";
import { navigate, urlOf } from "../../../net/urls.js";
import { joinAlone, namedIdentity, playedHere } from "../../../one-player/join.js";
import { masthead, noticePage } from "../../../page/masthead.js";
import { NAME_LIMIT } from "../../../page/name-form.js";
import { homeButton, showOpening, showTrouble } from "../../../page/trouble.js";
import { addTo } from "../../../player/profile.js";
import { dealTags } from "../../../recap/tags.js";
import { replayGonePage } from "../../../replay/gate.js";
import { confetti } from "../../../result/podium.js";
import { packReview } from "../../../result/review.js";
import { button, clip } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { phrase, t } from "../../../ui/language.js";
import { show } from "../../../ui/screen.js";
import { soloButton } from "../cards.js";
import { bigTime, timeOf, timeTile } from "../ending.js";
import { gameAt } from "../game.js";
import { isAttempt } from "../rules.js";
import { spentCard, termsCard } from "./attempt-card.js";
import { followTable, hear } from "./follow.js";
import { oldAttemptAt, oldFirstAt } from "./format1.js";
import { ghostChoice } from "./ghost-choice.js";
import { leadersCard } from "./leaders.js";
import { packNote } from "./pack-note.js";
import { isRunningIn } from "./running.js";
import { spoilerGate } from "./spoiler.js";
import { verdict, versus } from "./versus.js";

/**
 * @typedef {object} Link
 * @property {string} id of its replay
 * @property {Heard} table
 * @property {Terms} terms
 * @property {Line & {assisted?: boolean}} target the time to beat
 * @property {ReturnType<typeof ghostChoice>} ghosts
 * @property {() => HTMLElement} [packNote]
 * @property {Run} [first] my result, unless the time is my own
 */

/** @type {(signal: AbortSignal, id: string) => Promise<void>} */
export async function openLink(signal, id) {
  const reply = await hear({ replay: id });
  if (signal.aborted) return;
  if (!reply.ok && reply.reason === "no_replay") return show(replayGonePage);
  if (!reply.ok && reply.reason !== "uncleared") return showTrouble(reply, () => openLink(signal, id));
  const table = reply.ok ? reply.value : undefined;
  const [terms, target] = [table?.terms, table && targetIn(table)];
  if (!table || !terms || !target || !rulesNamed(terms.mode).setsBests) return show(unclearedPage);

  const link = { id, table, terms, target, ghosts: ghostChoice({ replay: id }, target) };
  const [gate] = await Promise.all([
    spoilerGate(terms.spoils, () => takeUp(link, signal)),
    link.ghosts.refresh(),
  ]);
  if (signal.aborted) return;
  if (gate) show(gate);
  else takeUp(link, signal);
}

/** @type {(table: Table) => Link["target"] | undefined} the time that the address names, under the name that it gives */
function targetIn({ leaders, terms }) {
  const asked = new URLSearchParams(location.search);
  const set = leaders.filter(({ setter, together }) => setter || together);
  const line = set.find(({ setter }) => setter === asked.get("player")) ?? set[0];
  const name = clip((asked.get("name") ?? "").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim(), NAME_LIMIT);
  return line && { ...line, name: name || line.name, assisted: terms?.assisted };
}

/** @type {(link: Link, signal: AbortSignal) => Promise<void>} */
async function takeUp(link, signal) {
  const { id, table, target, ghosts } = link;
  const reopen = () => openLink(signal, id);
  /** @type {Venue} */
  const venue = {
    again: "restart",
    target: target.time,
    ghost: ghosts.lane,
    ending: (context) => ending(context, link),
  };
  const enter = (/** @type {string} */ code) =>
    joinAlone(code, gameAt(venue), signal, (why) => showTrouble(why, reopen));

  const old = oldAttemptAt(id);
  /** @param {string} [name] */
  async function play(name) {
    namedIdentity(name);
    addTo("links", id);
    showOpening();
    const reply = await fetchAttemptRoom({ replay: id }, Boolean(old));
    if (signal.aborted) return;
    if (reply.ok) enter(reply.value.code);
    else showTrouble(reply, reopen);
  }

  const { code, time } = table.you ?? {};
  const [oldRoom, running] = await Promise.all([old && fetchRoom(old.code), isRunningIn(code)]);
  if (signal.aborted) return;
  // The player may have left between their last pair and its result.
  link.first = time && !target.you ? { time } : oldFirstAt(id, oldRoom?.ok ? oldRoom.value : undefined);

  if (code && (running || playedHere(code))) enter(code);
  else if (old && oldRoom?.ok && (playedHere(old.code) || !link.first)) enter(old.code);
  else {
    link.packNote = await packNote(id);
    if (!signal.aborted) show((screen) => page(link, table.counts && !old, play, screen));
  }
}

const unclearedPage = () =>
  noticePage(
    ["turtle"],
    t("beat.uncleared"),
    h("p", { class: "muted" }, t("beat.unclearedDetail")),
    soloButton(),
    homeButton(),
  );

/** @type {(link: Link, signal: AbortSignal) => {el: HTMLElement, refresh: () => unknown}} */
function liveTable({ id, table, target }, signal) {
  const card = leadersCard();
  /** @param {Table} latest */
  function draw(latest) {
    const isTarget = (/** @type {Line} */ { setter }) => setter && setter === target.setter;
    card.draw({
      ...latest,
      leaders: latest.leaders.map((line) => (isTarget(line) ? { ...line, name: target.name } : line)),
    });
  }
  draw(table);
  return { el: card.el, refresh: followTable({ replay: id }, signal, draw) };
}

/** @type {(link: Link, counts: boolean, play: (name?: string) => void, signal: AbortSignal) => HTMLElement} */
function page(link, counts, play, signal) {
  const { table, terms, target, first, ghosts } = link;
  const tags = dealTags(
    { board: null, settings: { ...table, ring: terms.ring }, pairs: terms.pairs, gravity: terms.gravity },
    terms.assisted && t("solo.assisted"),
  );
  const theirs = target.together
    ? t("beat.groupTitle", { count: target.together })
    : phrase("beat.title", { name: target.name });
  const title = first ? verdict(target, first) : target.you ? t("beat.yours") : theirs;
  const done = (/** @type {HTMLElement} */ result, /** @type {string} */ detail) =>
    h(
      "section",
      { class: "card attempt done" },
      result,
      h("p", { class: "muted" }, detail),
      button("primary", t("daily.practise"), () => play()),
    );
  const card = first
    ? done(versus(target, first), t("beat.stands"))
    : target.you
      ? done(timeTile(target.time), t("beat.yoursDetail"))
      : counts
        ? termsCard([timeTile(target.time)], ghosts, play)
        : spentCard(t("beat.spent"), t("beat.spentDetail"), play);
  return h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "daily" },
      h("header", {}, h("h1", {}, title), tags, link.packNote?.()),
      h("div", { class: "attempts" }, card),
      liveTable(link, signal).el,
    ),
  );
}

/** @type {(context: RoomContext, link: Link) => ReturnType<Venue["ending"]>} */
function ending(context, link) {
  const { room } = context.state;
  const { id, target } = link;
  link.first ??=
    isAttempt(room) && timeOf(room)
      ? { time: timeOf(room) }
      : room.challenge
        ? undefined
        : oldFirstAt(id, room);
  const { first } = link;
  link.ghosts.refresh();
  const table = liveTable(link, context.signal);
  table.refresh();
  const review = packReview(context, { deals: false });
  const actions = [
    button("secondary", t("replay.playSolo"), () => navigate(urlOf("solo"))),
    button("primary", t("daily.practise"), () => context.act({ type: "restart" })),
  ];
  if (first && (isAttempt(room) || (first.code === room.code && first.round === room.round))) {
    const podium = h(
      "div",
      { class: "podium" },
      versus(target, first),
      first.time < target.time && confetti(),
    );
    return { top: [h("h1", {}, verdict(target, first)), podium], cards: [table.el, review], actions };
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
          h("h2", {}, verdict(target, first)),
          versus(target, first),
        ),
      table.el,
      review,
    ],
    actions,
  };
}
