/** @import {Player, Room, Standing} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { phrase, t } from "../language/language.js";
import { badgeOf, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { podium, STEPS } from "./podium.js";
import { sizeName, sizePanel } from "./size.js";
import { startBar } from "./start-bar.js";

/** @param {RoomContext} context */
export function result(context) {
  const outcome = h("div", { class: "outcome" });
  const rows = h("tbody");
  const table = h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", {}, "#"),
        h("th", {}, t("result.player")),
        h("th", {}, t("result.pairs")),
        h("th", {}, t("result.wins")),
      ),
    ),
    rows,
  );

  // Drawn once a round, so that the podium doesn't rise again whenever someone comes or goes.
  const drawOutcome = onChange((/** @type {number} */ _round) => {
    const { room, you } = context.state;
    fill(
      outcome,
      h("h1", {}, headline(room, you)),
      h("p", { class: "muted" }, summary(room, you)),
      !room.stopped && podium(room.standings ?? [], you),
    );
  });

  const drawRows = onChange((/** @type {Standing[]} */ standings, /** @type {Player[]} */ players) => {
    const { you } = context.state;
    const newcomers = players.filter(({ id }) => !standings.some(({ player }) => player === id));
    fill(
      rows,
      standings.map((standing) =>
        row(
          standing,
          players.find(({ id }) => id === standing.player),
          you,
        ),
      ),
      newcomers.map((player) => row(player, player, you)),
    );
  });

  context.watch(({ room }) => {
    drawOutcome(room.round);
    drawRows(room.standings ?? [], room.players);
  });

  return h(
    "main",
    { class: "between-rounds result" },
    h("div", { class: "scroller" }, outcome, h("section", { class: "card standings" }, table)),
    startBar(context, sizeButton(context)),
  );
}

/** @type {(room: Room, you: string) => Child | Child[]} */
function headline({ standings = [], stopped }, you) {
  const winners = standings.filter(({ rank }) => rank === 1);
  if (stopped || winners.length === 0) return t("result.stopped");
  if (standings.length === 1) return t("result.cleared");
  if (winners.length > 1) return t("result.tie");
  return winners[0].player === you ? t("result.youWin") : phrase("result.theyWin", { name: winners[0].name });
}

/** @type {(room: Room, you: string) => string} */
function summary({ round, standings = [], stopped, startedAt = 0, endedAt = 0 }, you) {
  const facts = t("result.summary", { round, time: formatDuration(endedAt - startedAt) });
  const rank = standings.find(({ player }) => player === you)?.rank ?? 0;
  // In a crowd, my own row may be a long way down.
  if (stopped || rank <= STEPS) return facts;
  return `${facts} · ${t("result.placing", { rank, of: standings.length })}`;
}

/**
 * @param {Standing | Player} entry a player who came after the round has no standing in it
 * @param {Player | undefined} player missing if they have since been removed
 * @param {string} you
 */
function row(entry, player, you) {
  const isMe = player?.id === you;
  const played = "rank" in entry;
  return h(
    "tr",
    { class: player?.connected ? undefined : "away" },
    h("td", {}, played ? entry.rank : "–"),
    h(
      "th",
      { scope: "row" },
      h(
        "span",
        { class: "about" },
        badgeOf(entry.badge),
        h("bdi", { class: "name clipped" }, (player ?? entry).name),
        isMe && h("span", { class: "you" }, t("you")),
        player?.ready && h("span", { class: "tag ready" }, icon("check"), t("players.ready")),
      ),
    ),
    h("td", { class: "pairs" }, played ? entry.score : "–"),
    h("td", { class: "wins" }, entry.wins > 0 && icon("trophy"), entry.wins),
  );
}

/**
 * Shows the size of the next board, and lets the host change it.
 *
 * @param {RoomContext} context
 */
function sizeButton(context) {
  const label = h("span");
  const el = button("secondary", [icon("grid"), label], () => {
    const inner = context.child();
    const done = button("primary", t("done"), () => sheet.close());
    const sheet = openSheet(t("result.next"), sizePanel(inner), done);
    sheet.addEventListener("close", () => inner.end());
  });
  el.classList.add("next-size");
  context.watch((state) => {
    setText(label, sizeName(state.room.settings));
    el.setAttribute("aria-label", `${t("size.title")} ${label.textContent}`);
    el.disabled = !isHost(state);
  });
  return el;
}
