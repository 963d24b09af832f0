/** @import {Player, Watcher} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */

import { remember } from "../player/memory.js";
import { isAdmin, reportButton } from "../room/admin.js";
import { absenceOf } from "../room/standing.js";
import { badgeOf, icon } from "../ui/art.js";
import { clippedName, iconButton, setLabel } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { askToHandOver, askToRemove, rename } from "./player-sheets.js";

const MUTES_KEPT = 200;

/** @typedef {Watcher & Partial<Player>} Person a spectator has only an id and a name */

/**
 * A player, a bot or a spectator in a list, with what I can do about them.
 *
 * @param {RoomContext} context
 * @param {Person} first as they were when the row was made
 * @param {HTMLElement} [tool] comes before the other buttons
 */
export function personRow(context, first, tool) {
  let person = first;
  const isMe = person.id === context.state.you;
  const about = h("span", { class: "about" });
  const mute = iconButton("heard", "", () => toggleMute(context, person));
  const expel = iconButton("close", "", () =>
    person.bot ? context.act({ type: "remove", player: person.id }) : askToRemove(context, person),
  );
  const crown = iconButton("hand-over", "", () => askToHandOver(context, person));
  const edit = iconButton("pencil", t("players.rename"), () => rename(context, person));
  const report = !first.bot && reportButton(context, () => ({ player: person.id, name: person.name }));
  const admin = isAdmin(first.id);
  const el = h(
    "li",
    {},
    about,
    !admin && (isMe ? edit : [tool, ...(first.bot ? [] : [edit, crown, mute, report]), expel]),
  );

  /** @type {(next: Person, hosts: boolean, iHost: boolean, muted: boolean, sidesWin: boolean) => void} */
  const draw = (next, hosts, iHost, muted, sidesWin) => {
    person = next;
    const { name, badge, bot, wins = 0, ready } = person;
    const absence = absenceOf(person);
    el.classList.toggle("away", Boolean(absence));
    fill(
      about,
      badge === undefined
        ? h("span", { class: "badge onlooker" }, icon("eye"))
        : badgeOf({ ...person, badge }),
      clippedName(name),
      isMe && h("span", { class: "you" }, t("you")),
      h(
        "span",
        { class: "tags" },
        bot && h("span", { class: "tag" }, t("bot.level", { level: t(`level.${bot}`) })),
        wins > 0 &&
          !sidesWin &&
          h(
            "span",
            { class: "tag", role: "img", "aria-label": t("wins", { count: wins }) },
            icon("trophy"),
            wins,
          ),
        admin && h("span", { class: "tag host" }, t("admin.watching")),
        hosts && h("span", { class: "tag host" }, icon("crown"), t("players.host")),
        ready &&
          !hosts &&
          h("span", { class: "tag ready" }, icon("check"), h("span", {}, t("players.ready"))),
        absence && h("span", { class: "tag" }, absence),
      ),
    );
    el.classList.toggle("managed", iHost);
    expel.hidden = !iHost;
    edit.hidden = !iHost && (!isMe || Boolean(person.nameGiven));
    if (!isMe) setLabel(edit, t("players.renameOther", { name }));
    crown.hidden = !iHost || Boolean(absence);
    mute.classList.toggle("on", muted);
    fill(mute, icon(muted ? "muted" : "heard"));
    setLabel(expel, t("players.remove", { name }));
    setLabel(crown, t("handOver.label", { name }));
    setLabel(mute, t(muted ? "players.unmute" : "players.mute", { name }));
  };

  return { el, draw: onChange(draw) };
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
