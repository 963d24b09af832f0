// What the host has in hand while a tournament runs, on a phone and on the big screen.

/** @import {RoomContext} from "../../room/context.js" */
import { isHost } from "../../game/reducer.js";
import { personOf } from "../../game/room.js";
import { askToRemove, rename } from "../../lobby/person-questions.js";
import { personList } from "../../lobby/players.js";
import { urlOf } from "../../net/urls.js";
import { NAME_LIMIT } from "../../page/name-form.js";
import { icon } from "../../ui/art.js";
import { button, textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { phrase, t } from "../../ui/language.js";
import { openSheet } from "../../ui/sheet.js";
import { holdButton } from "./hold.js";
import { watchSummary } from "./standings.js";

/** @type {(context: RoomContext, el: HTMLElement) => HTMLElement} */
export function forHost(context, el) {
  context.watch((state) => {
    el.hidden = !isHost(state);
  });
  return el;
}

/** @param {RoomContext} context the page's, so that a search for a name outlasts the end of a heat */
export const hostControls = (context) =>
  forHost(context, h("div", { class: "choices" }, playersButton(context), holdButton(context)));

/** @param {RoomContext} context */
export const playersButton = (context) =>
  button("secondary", [icon("search"), t("tournament.players")], () => findPlayer(context));

/** @param {RoomContext} outer */
function findPlayer(outer) {
  const context = outer.child();
  const list = personList(context, ({ room }) => room.players);
  const input = textField(NAME_LIMIT, { type: "search", "aria-label": t("tournament.find") });
  input.placeholder = t("tournament.find");
  input.addEventListener("input", () => {
    for (const tile of list.querySelectorAll("li"))
      tile.hidden = !tile
        .querySelector("bdi")
        ?.textContent?.toLowerCase()
        .includes(input.value.toLowerCase());
  });
  const everyone = h("section", { class: "players packed" }, h("div", { class: "seats" }, list));
  const sheet = openSheet(t("tournament.players"), input, everyone, absentLeaders(context));
  sheet.addEventListener("close", () => context.end());
}

/**
 * Whoever has missed a heat is not among the room's players, but their name may be on the big screen.
 *
 * @param {RoomContext} context
 */
function absentLeaders(context) {
  const el = h("div", { class: "person-actions" });
  watchSummary(context, ({ leaders }) => {
    const absent = leaders.filter(({ player }) => !personOf(context.state.room, player));
    fill(
      el,
      absent.flatMap(({ player: id, name }) => [
        button("secondary", phrase("players.renameOther", { name }), () => rename(context, { id, name })),
        button("secondary", phrase("players.remove", { name }), () => askToRemove(context, { id, name })),
      ]),
    );
  });
  return el;
}

/** @param {RoomContext} context */
export function resultsLink(context) {
  const { code } = context.state.room;
  const href = urlOf(`api/rooms/${code}/results.csv`);
  const attributes = { class: "button secondary", href, download: `lianlian-${code}.csv` };
  return forHost(context, h("a", attributes, icon("download"), t("tournament.results")));
}
