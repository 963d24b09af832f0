/** @import {Player, Room, Watcher} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Person} from "./player-row.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { sideWins } from "../game/result.js";
import { betweenRounds } from "../game/room.js";
import { rulesNamed, sideOf } from "../game/rules.js";
import { modeNamed } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { botAdder } from "./bots.js";
import { personRow } from "./player-row.js";
import "./players.css";

/** @typedef {{el: HTMLElement, draw: (person: Person, state: State) => void}} RowTool a button that a mode adds to a row */

/**
 * Who is in the room, with what the host can do about it.
 *
 * @param {RoomContext} context
 */
export function playersPanel(context) {
  const heading = h("h2");
  const emptySeat = h("p", { class: "empty-seat" }, t("players.emptySeat"));
  const watchersHeading = h("h3", { class: "label" });
  const changeOver = button("quiet", null, () =>
    context.act(context.seat.joining(!isWatching(context.state))),
  );
  const drawChangeOver = onChange((/** @type {boolean} */ watching) =>
    fill(changeOver, icon(watching ? "plus" : "eye"), t(watching ? "watch.sit" : "watch.action")),
  );

  const header = h("header", {}, heading, changeOver, lockButton(context));
  const el = h(
    "section",
    { class: "card players" },
    header,
    personList(context, ({ room }) => room.players.filter((player) => !hasSide(room, player))),
    emptySeat,
    botAdder(context),
    watchersHeading,
    personList(context, ({ room }) => room.watchers),
  );

  let sides = context.child();
  const drawSides = onChange((/** @type {string} */ mode) => {
    sides.end();
    sides = context.child();
    const lists = modeNamed(mode).sideLists?.(sides) ?? [];
    header.after(...lists);
    sides.signal.addEventListener("abort", () => {
      // When the whole panel goes, it stays as it is until it has gone.
      if (!context.signal.aborted) for (const list of lists) list.remove();
    });
  });

  context.watch((state) => {
    drawSides(state.room.settings.mode);
    const { players, watchers } = state.room;
    setText(heading, t("players.title", { count: players.length }));
    setText(watchersHeading, t("watch.count", { count: watchers.length }));
    watchersHeading.hidden = watchers.length === 0;
    emptySeat.hidden = players.length > 1 || sidesIn(state.room) > 0;
    drawChangeOver(isWatching(state));
    changeOver.hidden = !isWatching(state) && !betweenRounds(state.room);
    el.dataset.mode = state.room.settings.mode;
  });
  return el;
}

/** @param {Room} room */
const sidesIn = ({ settings }) => rulesNamed(settings.mode).sides(settings);

/** @type {(room: Room, player: Player) => boolean} */
const hasSide = (room, player) => (sideOf(player) ?? Number.POSITIVE_INFINITY) <= sidesIn(room);

/**
 * @param {RoomContext} context
 * @param {(state: State) => (Player | Watcher)[]} pick
 * @param {() => RowTool} [makeTool] for each row but my own
 */
export function personList(context, pick, makeTool) {
  const list = h("ul", { class: "player-list" });
  const sync = keyedList(
    list,
    (/** @type {Player | Watcher} */ { id }) => id,
    (person) => {
      const tool = makeTool?.();
      return { ...personRow(context, person, tool?.el), tool };
    },
  );
  context.watch((state) => {
    const people = pick(state);
    for (const [i, row] of sync(people).entries()) {
      row.draw(
        people[i],
        people[i].id === state.room.host,
        isHost(state),
        state.muted.includes(people[i].id),
        Boolean(sideWins(state.room)),
      );
      row.tool?.draw(people[i], state);
    }
  });
  return list;
}

/**
 * The host's switch. To a guest it is only a sign, shown while the room is locked.
 *
 * @param {RoomContext} context
 */
function lockButton(context) {
  const el = button("quiet", null, () => context.act({ type: "lock", locked: !context.state.room.locked }));
  const draw = onChange((/** @type {boolean} */ locked, /** @type {boolean} */ hosting) => {
    fill(el, icon(locked ? "locked" : "unlocked"), t(locked ? "players.locked" : "players.lock"));
    el.setAttribute("aria-pressed", String(locked));
    el.disabled = !hosting;
    el.hidden = !hosting && !locked;
  });
  context.watch((state) => draw(state.room.locked, isHost(state)));
  return el;
}
