/** @import {BotLevel, Player, Watcher} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { seriesGoesOn } from "../game/result.js";
import { betweenRounds } from "../game/room.js";
import { mascotOf } from "../modes/teams/rules.js";
import { t } from "../ui/language.js";
import { drawing, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { personRow } from "./player-row.js";
import { seriesPips } from "../race/scoreboard.js";

/** @type {BotLevel[]} */
const BOT_LEVELS = ["easy", "medium", "hard"];
const MOST_BOTS = 8;
const TEAMS = [1, 2, 3, 4];

/** @type {(state: State) => number} */
const teamsIn = ({ room }) => (room.settings.mode === "teams" ? room.settings.teams : 0);

/** @type {(state: State) => boolean} */
export const mayAddBot = (state) =>
  isHost(state) && state.room.players.filter(({ bot }) => bot).length < MOST_BOTS;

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

  const el = h(
    "section",
    { class: "card players" },
    h("header", {}, heading, changeOver, lockButton(context)),
    TEAMS.map((team) => teamGroup(context, team)),
    personList(context, (state) =>
      state.room.players.filter(({ team = 0 }) => team < 1 || team > teamsIn(state)),
    ),
    emptySeat,
    botAdder(context),
    watchersHeading,
    personList(context, ({ room }) => room.watchers),
  );

  context.watch((state) => {
    const { players, watchers } = state.room;
    setText(heading, t("players.title", { count: players.length }));
    setText(watchersHeading, t("watch.count", { count: watchers.length }));
    watchersHeading.hidden = watchers.length === 0;
    emptySeat.hidden = players.length > 1 || teamsIn(state) > 0;
    drawChangeOver(isWatching(state));
    changeOver.hidden = !isWatching(state) && !betweenRounds(state.room);
    el.dataset.mode = state.room.settings.mode;
  });
  return el;
}

/** @type {(context: RoomContext, pick: (state: State) => (Player | Watcher)[]) => HTMLElement} */
function personList(context, pick) {
  const list = h("ul", { class: "player-list" });
  const sync = keyedList(
    list,
    (/** @type {Player | Watcher} */ { id }) => id,
    (person) => personRow(context, person),
  );
  context.watch((state) => {
    const people = pick(state);
    const teams = betweenRounds(state.room) ? teamsIn(state) : 0;
    for (const [i, row] of sync(people).entries()) {
      row.draw(
        people[i],
        people[i].id === state.room.host,
        isHost(state),
        state.muted.includes(people[i].id),
        teams,
        Boolean(state.room.teamWins),
      );
    }
  });
  return list;
}

/** @type {(context: RoomContext, team: number) => HTMLElement} */
function teamGroup(context, team) {
  const name = t(`team.${mascotOf(team)}`);
  const membersIn = (/** @type {State} */ state) =>
    state.room.players.filter((player) => player.team === team && team <= teamsIn(state));
  const join = button("quiet", t("entrance.join"), () =>
    context.act({ type: "team", team, player: context.state.you }),
  );
  join.setAttribute("aria-label", t("teams.join", { team: name }));
  const wins = h("span");
  const drawWins = onChange((/** @type {number | undefined} */ count, /** @type {number} */ series) =>
    fill(wins, count !== undefined && seriesPips(count, series)),
  );
  const el = h(
    "section",
    { class: "team", "data-team": team, "aria-label": name },
    h("header", {}, drawing(`face-${mascotOf(team)}`, "mascot"), h("h3", {}, name), wins, join),
    personList(context, membersIn),
  );
  context.watch((state) => {
    const { teamWins, series = 0 } = state.room;
    drawWins(seriesGoesOn(state.room) ? teamWins?.[team - 1] : undefined, series);
    el.hidden = team > teamsIn(state);
    join.hidden =
      isWatching(state) || !betweenRounds(state.room) || membersIn(state).some(({ id }) => id === state.you);
  });
  return el;
}

/** @param {RoomContext} context */
export function botAdder(context) {
  const choices = BOT_LEVELS.map((level) => {
    const choice = button("secondary", t(`level.${level}`), () => context.act({ type: "addBot", level }));
    choice.setAttribute("aria-label", t("bot.addLevel", { level: t(`level.${level}`) }));
    return choice;
  });
  const el = h("div", { class: "bot-adder" }, h("span", { class: "label" }, t("bot.add")), choices);
  context.watch((state) => {
    el.hidden = !mayAddBot(state);
  });
  return el;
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
