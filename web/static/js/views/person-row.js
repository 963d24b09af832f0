/** @import {Player, Watcher} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { phrase, t } from "../language/language.js";
import { remember } from "../player/memory.js";
import { badgeOf, icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { nameForm } from "./name-form.js";

const MUTES_KEPT = 200;

/** @typedef {Watcher & Partial<Player>} Person a spectator has only an id and a name */

/**
 * A player, a bot or a spectator in a list, with what I can do about them.
 *
 * @param {RoomContext} context
 * @param {Person} first as they were when the row was made
 */
export function personRow(context, first) {
  let person = first;
  const isMe = person.id === context.state.you;
  const about = h("span", { class: "about" });
  const move = iconButton("swap", "", () => {
    const team = ((person.team ?? 0) % context.state.room.settings.teams) + 1;
    context.act({ type: "team", team, player: person.id });
  });
  const mute = iconButton("heard", "", () => toggleMute(context, person));
  const expel = iconButton("close", "", () => remove(context, person));
  const edit = iconButton("pencil", t("players.rename"), () => rename(context, person));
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

/** @type {(context: RoomContext, person: Person) => void} */
function rename(context, person) {
  const sheet = openSheet(
    t("players.rename"),
    nameForm({ name: person.name, action: t("save") }, (name) => {
      sheet.close();
      context.act({ type: "rename", name });
    }),
  );
}

/** @type {(context: RoomContext, person: Person) => void} */
function remove(context, { id, name, bot }) {
  const proceed = () => context.act({ type: "remove", player: id });
  if (bot) proceed();
  else
    confirmFirst(
      {
        question: phrase("remove.question", { name }),
        detail: t("remove.detail"),
        action: t("remove.action"),
      },
      proceed,
    );
}
