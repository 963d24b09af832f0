/** @import {Player, Room, Watcher} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { rulesNamed, sideOf } from "../game/rules.js";
import { modeNamed } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { chooseBot, mayAddBot } from "./bots.js";
import { personTile } from "./person-tile.js";
import "./players.css";

/** The most people who get the largest tiles, and the middling ones. */
const FEW = 2;
const SEVERAL = 7;

/**
 * Who is in the room, as tiles on a mat.
 *
 * @param {RoomContext} context
 * @param {HTMLElement[]} [title] goes before the count of players
 */
export function playersPanel(context, title) {
  const count = h("h2");
  const locked = h("span", { class: "tag" }, icon("locked"), t("players.locked"));
  const watchersHeading = h("h3");
  const addBot = h(
    "li",
    { class: "spare-seat" },
    h("button", { type: "button", onclick: () => chooseBot(context) }, icon("plus"), t("bot.add")),
  );
  const players = personList(context, ({ room }) => room.players.filter((player) => !hasSide(room, player)));
  players.append(addBot);
  const sideLists = h("div", { class: "side-lists" });
  const el = h(
    "section",
    { class: "players" },
    h("header", {}, title, locked, count),
    h(
      "div",
      { class: "seats" },
      sideLists,
      players,
      watchersHeading,
      personList(context, ({ room }) => room.watchers),
    ),
  );

  let sides = context.child();
  const drawSides = onChange((/** @type {string} */ mode) => {
    sides.end();
    sides = context.child();
    sideLists.replaceChildren(...(modeNamed(mode).sideLists?.(sides) ?? []));
    el.dataset.mode = mode;
  });

  context.watch((state) => {
    const { players, watchers, settings } = state.room;
    drawSides(settings.mode);
    setText(count, t("players.title", { count: players.length }));
    setText(watchersHeading, t("watch.count", { count: watchers.length }));
    watchersHeading.hidden = watchers.length === 0;
    locked.hidden = !state.room.locked;
    addBot.hidden = !mayAddBot(state);
    el.classList.toggle("roomy", players.length + watchers.length <= FEW);
    el.classList.toggle("packed", players.length + watchers.length > SEVERAL);
  });
  return el;
}

/** @type {(room: Room, player: Player) => boolean} */
const hasSide = ({ settings }, player) =>
  (sideOf(player) ?? Number.POSITIVE_INFINITY) <= rulesNamed(settings.mode).sides(settings);

/**
 * @param {RoomContext} context
 * @param {(state: State) => (Player | Watcher)[]} pick
 */
export function personList(context, pick) {
  const list = h("ul", { class: "player-list" });
  const sync = keyedList(
    list,
    (/** @type {Player | Watcher} */ { id }) => id,
    (person) => personTile(context, person),
  );
  context.watch((state) => {
    const people = pick(state);
    for (const [i, tile] of sync(people).entries()) tile.draw(people[i], state);
  });
  return list;
}
