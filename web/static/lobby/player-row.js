/** @import {Player, Watcher} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { t } from "../ui/language.js";
import { remember } from "../player/memory.js";
import { badgeOf, icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";
import { absenceOf } from "../race/scoreboard.js";

const MUTES_KEPT = 200;

export const playerSheets = lazy(() => import("./player-sheets.js"));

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
  const expel = iconButton("close", "", () =>
    person.bot
      ? context.act({ type: "remove", player: person.id })
      : context.need(playerSheets, ({ askToRemove }) => askToRemove(context, person)),
  );
  const crown = iconButton("crown", "", () =>
    context.need(playerSheets, ({ askToHandOver }) => askToHandOver(context, person)),
  );
  const edit = iconButton("pencil", t("players.rename"), () =>
    context.need(playerSheets, ({ rename }) => rename(context, person)),
  );
  const el = h("li", {}, about, isMe ? edit : [move, !first.bot && crown, !first.bot && mute, expel]);

  /** @type {(next: Person, hosts: boolean, iHost: boolean, muted: boolean, teams: number, teamsWin: boolean) => void} */
  const draw = (next, hosts, iHost, muted, teams, teamsWin) => {
    person = next;
    const { name, badge, bot, team, wins = 0, ready } = person;
    const absence = absenceOf(person);
    el.classList.toggle("away", Boolean(absence));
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
          !teamsWin &&
          h(
            "span",
            { class: "tag", role: "img", "aria-label": t("wins", { count: wins }) },
            icon("trophy"),
            wins,
          ),
        hosts && h("span", { class: "tag host" }, icon("crown"), t("players.host")),
        ready && !hosts && h("span", { class: "tag ready" }, icon("check"), t("players.ready")),
        absence && h("span", { class: "tag" }, absence),
      ),
    );
    expel.hidden = !iHost;
    crown.hidden = !iHost || Boolean(absence);
    move.hidden = !iHost || teams === 0 || badge === undefined;
    mute.classList.toggle("on", muted);
    fill(mute, icon(muted ? "muted" : "heard"));
    label(expel, t("players.remove", { name }));
    label(crown, t("handOver.label", { name }));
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
