/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Person} from "./person-tile.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { betweenRounds, personOf } from "../game/room.js";
import { preferenceSwitch } from "../help/settings.js";
import { remember } from "../player/memory.js";
import { mayReport, reportName } from "../room/admin.js";
import { nextMode } from "../room/mode.js";
import { absenceOf } from "../room/standing.js";
import { icon } from "../ui/art.js";
import { live, portrait } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { botLine } from "./bots.js";
import { askToHandOver, askToRemove, rename } from "./person-questions.js";
import "./person-sheet.css";

const MUTES_KEPT = 200;

/** @typedef {{icon: string, label: string, run: () => void}} PersonAction */

/**
 * What I can do about someone in the room, or about myself. It closes if they go.
 *
 * @type {(outer: RoomContext, id: string) => void}
 */
export function openPerson(outer, id) {
  /** @type {Person | undefined} */
  const first = personOf(outer.state.room, id);
  if (!first) return;
  const context = outer.child();
  const isMe = id === context.state.you;
  const list = h("div", { class: "person-actions" });
  const ping = h("p", { class: "footnote" });
  const sheet = openSheet(
    [live(portrait(first), id), h("bdi", {}, first.name)],
    first.bot && h("q", { class: "muted" }, botLine(first)),
    list,
    ping,
    isMe && h("div", { class: "card settings" }, preferenceSwitch("largeTiles")),
  );
  sheet.classList.add("person-sheet");
  sheet.addEventListener("close", () => context.end());

  /** @type {PersonAction[]} */
  let actions = [];
  const draw = onChange((/** @type {string} */ _labels) =>
    fill(
      list,
      actions.map(({ icon: name, label }, i) =>
        button("secondary", [icon(name), h("span", {}, label)], () => {
          sheet.close();
          actions[i].run();
        }),
      ),
    ),
  );
  context.watch((state) => {
    const person = personOf(state.room, id);
    if (!person) return sheet.close();
    ping.hidden = !state.pings[id];
    setText(ping, t("players.ping", { ms: state.pings[id] }));
    actions = [
      ...(isMe ? [] : (nextMode(state.room).personActions?.(outer, person) ?? [])),
      ...(isMe ? ownActions : actionsOn)(outer, state, person).filter((action) => action !== false),
    ];
    draw(actions.map(({ label }) => label).join("\n"));
  });
}

/** @type {(context: RoomContext, state: State, me: Person) => (PersonAction | false)[]} */
function ownActions(context, state, me) {
  const watching = isWatching(state);
  return [
    (isHost(state) || !me.nameGiven) && {
      icon: "pencil",
      label: t("players.rename"),
      run: () => rename(context, me),
    },
    (watching || betweenRounds(state.room)) && {
      icon: watching ? "plus" : "eye",
      label: t(watching ? "watch.sit" : "watch.action"),
      run: () => context.act(context.seat.joining(!watching)),
    },
  ];
}

/** @type {typeof ownActions} */
function actionsOn(context, state, person) {
  const { id, name, bot } = person;
  const hosting = isHost(state);
  const remove = hosting && {
    icon: "close",
    label: t("players.remove", { name }),
    run: () => (bot ? context.act({ type: "remove", player: id }) : askToRemove(context, person)),
  };
  if (bot) return [remove];

  const muted = state.muted.includes(id);
  return [
    {
      icon: muted ? "heard" : "muted",
      label: t(muted ? "players.unmute" : "players.mute", { name }),
      run: () => toggleMute(context, id),
    },
    hosting && {
      icon: "pencil",
      label: t("players.renameOther", { name }),
      run: () => rename(context, person),
    },
    hosting &&
      !absenceOf(person) && {
        icon: "hand-over",
        label: t("handOver.label", { name }),
        run: () => askToHandOver(context, person),
      },
    remove,
    mayReport(state, id) && {
      icon: "flag",
      label: t("report.name"),
      run: () => reportName(context, person),
    },
  ];
}

/**
 * An id is the same in every room, so a mute holds in the next one too.
 *
 * @type {(context: RoomContext, id: string) => void}
 */
function toggleMute(context, id) {
  const { muted } = context.state;
  const players = muted.includes(id)
    ? muted.filter((other) => other !== id)
    : [...muted, id].slice(-MUTES_KEPT);
  remember("muted", players);
  context.mute(players);
}
