/** @import {BotLevel, Player, Watcher} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { betweenRounds } from "../game/room.js";
import { mascotOf } from "../game/teams.js";
import { t } from "../language/language.js";
import { remember } from "../player/memory.js";
import { badgeOf, drawing, icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { keyedList, onChange } from "../ui/redraw.js";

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
  const el = h(
    "section",
    { class: "team", "data-team": team, "aria-label": name },
    h("header", {}, drawing(`face-${mascotOf(team)}`, "mascot"), h("h3", {}, name), join),
    personList(context, membersIn),
  );
  context.watch((state) => {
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

const MUTES_KEPT = 200;

export const playerSheets = lazy(() => import("./player-sheets.js"));

/** @typedef {Watcher & Partial<Player>} Person a spectator has only an id and a name */

/**
 * A player, a bot or a spectator in a list, with what I can do about them.
 *
 * @param {RoomContext} context
 * @param {Person} first as they were when the row was made
 */
function personRow(context, first) {
  let person = first;
  const isMe = person.id === context.state.you;
  const about = h("span", { class: "about" });
  const move = iconButton("swap", "", () => {
    const team = ((person.team ?? 0) % context.state.room.settings.teams) + 1;
    context.act({ type: "team", team, player: person.id });
  });
  const mute = iconButton("heard", "", () => toggleMute(context, person));
  const expel = iconButton("close", "", () =>
    person.bot
      ? context.act({ type: "remove", player: person.id })
      : context.need(playerSheets, ({ askToRemove }) => askToRemove(context, person)),
  );
  const edit = iconButton("pencil", t("players.rename"), () =>
    context.need(playerSheets, ({ rename }) => rename(context, person)),
  );
  const el = h("li", {}, about, isMe ? edit : [move, !first.bot && mute, expel]);

  /** @type {(next: Person, hosts: boolean, iHost: boolean, muted: boolean, teams: number) => void} */
  const draw = (next, hosts, iHost, muted, teams) => {
    person = next;
    const { name, badge, bot, team, wins = 0, connected = true, ready } = person;
    el.classList.toggle("away", !connected);
    fill(
      about,
      badge === undefined
        ? h("span", { class: "badge onlooker" }, icon("eye"))
        : badgeOf({ badge, bot, team }),
      h("bdi", { class: "name clipped" }, name),
      isMe && h("span", { class: "you" }, t("you")),
      h(
        "span",
        { class: "tags" },
        bot && h("span", { class: "tag" }, t("bot.level", { level: t(`level.${bot}`) })),
        wins > 0 &&
          h(
            "span",
            { class: "tag", role: "img", "aria-label": t("wins", { count: wins }) },
            icon("trophy"),
            wins,
          ),
        hosts && h("span", { class: "tag host" }, icon("crown"), t("players.host")),
        ready && !hosts && h("span", { class: "tag ready" }, icon("check"), t("players.ready")),
        !connected && h("span", { class: "tag" }, t("players.away")),
      ),
    );
    expel.hidden = !iHost;
    move.hidden = !iHost || teams === 0 || badge === undefined;
    mute.classList.toggle("on", muted);
    fill(mute, icon(muted ? "muted" : "heard"));
    label(expel, t("players.remove", { name }));
    label(move, t("teams.move", { name }));
    label(mute, t(muted ? "players.unmute" : "players.mute", { name }));
  };

  return { el, draw: onChange(draw) };
}

/** @type {(el: HTMLElement, text: string) => void} */
function label(el, text) {
  el.title = text;
  el.setAttribute("aria-label", text);
}

/**
 * An id is the same in every room, so a mute holds in the next one too.
 *
 * @type {(context: RoomContext, person: Person) => void}
 */
function toggleMute(context, { id }) {
  const { muted } = context.state;
  const players = muted.includes(id)
    ? muted.filter((other) => other !== id)
    : [...muted, id].slice(-MUTES_KEPT);
  remember("muted", players);
  context.mute(players);
}
