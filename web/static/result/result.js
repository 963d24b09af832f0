/** @import {Mood} from "../game/moods.js" */
/** @import {Player, Room, Standing} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Key} from "../ui/language.js" */

import { reactionBar } from "../chat/reactions.js";
import { moodsAfter } from "../game/moods.js";
import { SHORTEST_STREAK } from "../game/ranking.js";
import { winsOf } from "../game/result.js";
import { rulesOf } from "../game/rules.js";
import { gamePanel } from "../lobby/game-panel.js";
import { playersPanel } from "../lobby/players.js";
import { startBar } from "../lobby/start-bar.js";
import { recall, remember } from "../player/memory.js";
import { recapOf } from "../recap/recap.js";
import { modePicture, modeWords, roundMode } from "../room/mode.js";
import { seriesPips } from "../room/standing.js";
import { icon } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { button, clippedName } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { nameOf, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { recordRound } from "./bests.js";
import { outcome } from "./outcome.js";

/** @param {RoomContext} context */
export function result(context) {
  const { room, you } = context.state;
  // Drawn once, so that the podium doesn't rise again whenever someone comes or goes. A result never changes,
  // and another result gets another page.
  const top = h("div", { class: "outcome" }, outcome(room, you), personalBests(room, you));
  announce(top.querySelector("h1")?.textContent ?? "");
  const rows = h("tbody");
  const { rivals } = rulesOf(room);
  const head = h(
    "thead",
    {},
    h(
      "tr",
      {},
      rivals && h("th", { class: "rank" }, "#"),
      h("th", { class: "player" }, t("result.player")),
      h("th", {}, t("result.pairs")),
      rivals && h("th", {}, t("result.wins")),
    ),
  );

  const moods = moodsAfter(room);
  const drawRows = onChange((/** @type {Standing[]} */ standings, /** @type {Player[]} */ players) => {
    const newcomers = players.filter(({ id }) => !standings.some(({ player }) => player === id));
    fill(
      rows,
      standings.map((standing) =>
        row(
          room,
          standing,
          players.find(({ id }) => id === standing.player),
          you,
          moods.get(standing.player),
        ),
      ),
      newcomers.map((player) => row(room, player, player, you)),
    );
  });

  context.watch((state) => drawRows(room.standings ?? [], state.room.players));

  return h(
    "main",
    { class: "between-rounds result" },
    h(
      "div",
      { class: "scroller" },
      top,
      h("section", { class: "card standings" }, h("table", {}, head, rows)),
      recapOf(context),
    ),
    reactionBar(context),
    startBar(context, nextRoundButton(context)),
  );
}

/** @type {(room: Room, you: string) => HTMLElement | false} */
function personalBests(room, you) {
  const { bests, feats } = recordRound(recall("bests"), room, you, roundMode(room).feats);
  remember("bests", bests);
  const words = feats.map(({ kind, value }) =>
    t(/** @type {Key} */ (`best.${kind}`), { count: value, time: formatTenths(value) }),
  );
  return (
    feats.length > 0 &&
    h(
      "p",
      { class: "bests" },
      icon("flame"),
      h("strong", {}, t("best.title")),
      words.map((feat) => h("span", {}, feat)),
    )
  );
}

/**
 * @param {Room} room
 * @param {Standing | Player} entry a player who came after the round has no standing in it
 * @param {Player | undefined} player missing if they have since been removed, or given up their seat
 * @param {string} you
 * @param {Mood} [mood]
 */
function row(room, entry, player, you, mood) {
  const { series } = room;
  const { rivals, pairsOf } = rulesOf(room);
  const standing = "rank" in entry ? entry : undefined;
  const { streak = 0, time } = standing ?? {};
  const wins = series
    ? seriesPips(standing?.wins ?? winsOf(room, entry), series)
    : [entry.wins > 0 && icon("trophy"), entry.wins];
  return h(
    "tr",
    { class: player?.id === you ? "mine" : player?.connected ? undefined : "away" },
    rivals && h("td", { class: "rank" }, standing?.rank ?? "–"),
    h(
      "th",
      { scope: "row", class: "player" },
      h(
        "span",
        { class: "about" },
        standing && roundMode(room).emblem?.(standing),
        portrait({ ...entry, avatar: player?.avatar ?? entry.avatar }, player?.ready ? "ready" : mood),
        clippedName(nameOf(entry)),
        player?.id === you && h("span", { class: "you" }, t("you")),
        entry.bot && h("span", { class: "tag" }, t("bot")),
        // A phone's row has space for only one of these tags.
        (player?.ready && h("span", { class: "tag ready" }, icon("check"), t("players.ready"))) ||
          (time && h("span", { class: "tag" }, formatTenths(time))) ||
          (streak >= SHORTEST_STREAK && streakTag(streak)),
      ),
    ),
    h("td", { class: "pairs" }, standing ? pairsOf(standing) : "–"),
    rivals && h("td", { class: "wins" }, wins),
  );
}

/** @param {number} count */
function streakTag(count) {
  const words = t("best.streak", { count });
  return h(
    "span",
    { class: "tag hot", role: "img", title: words, "aria-label": words },
    icon("flame"),
    count,
  );
}

/**
 * Shows what will be played next, and opens all that the lobby had for changing it.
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
