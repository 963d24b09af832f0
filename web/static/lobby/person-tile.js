/** @import {Player, Watcher} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { sideWins } from "../game/result.js";
import { isAdmin } from "../room/admin.js";
import { absenceOf } from "../room/standing.js";
import { icon } from "../ui/art.js";
import { clippedName } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { personPortrait } from "./person-portrait.js";
import { openPerson } from "./person-sheet.js";

/** @typedef {Watcher & Partial<Player>} Person a spectator has only an id, a name and an avatar */

/**
 * A player, a bot or a spectator, as a tile on the mat. A tap on it shows what I can do about them.
 *
 * @param {RoomContext} context
 * @param {Person} first as they were when the tile was made
 */
export function personTile(context, first) {
  const { id } = first;
  const likeness = personPortrait(context, first);
  const nametag = isAdmin(id)
    ? h("span", { class: "nametag" })
    : h("button", {
        type: "button",
        class: "nametag",
        "aria-haspopup": "dialog",
        onclick: () => openPerson(context, id),
      });
  const stickers = h("span", { class: "stickers" });
  const el = h("li", { class: "person" }, likeness.el, nametag, stickers);

  /** @type {(person: Person, hosts: boolean, muted: boolean, wins: number) => void} */
  const paint = (person, hosts, muted, wins) => {
    const ready = Boolean(person.ready) && !hosts;
    likeness.draw(person);
    el.classList.toggle("away", Boolean(absenceOf(person)));
    el.classList.toggle("ready", ready);
    const words = [id === context.state.you && t("you"), statusOf(person, hosts)].filter(Boolean);
    fill(
      nametag,
      clippedName(person.name, "name two-lines"),
      h("small", { class: "clipped" }, words.join(" · ")),
    );
    fill(
      stickers,
      hosts && h("span", { class: "sticker host" }, icon("crown")),
      ready && h("span", { class: "sticker ready" }, icon("check")),
      muted && h("span", { class: "sticker", role: "img", "aria-label": t("players.muted") }, icon("muted")),
      wins > 0 &&
        h(
          "span",
          { class: "sticker wins", role: "img", "aria-label": t("wins", { count: wins }) },
          icon("trophy"),
          wins,
        ),
    );
  };
  const redraw = onChange(paint);

  /** @type {(person: Person, state: State) => void} */
  const draw = (person, { room, muted }) =>
    redraw(person, id === room.host, muted.includes(id), sideWins(room) ? 0 : (person.wins ?? 0));
  return { el, draw };
}

/** @type {(person: Person, hosts: boolean) => string | undefined} the one thing most worth knowing of them */
function statusOf(person, hosts) {
  if (isAdmin(person.id)) return t("watch.status");
  if (person.bot) return t("bot.level", { level: t(`level.${person.bot}`) });
  return absenceOf(person) ?? (hosts ? t("players.host") : person.ready ? t("players.ready") : undefined);
}
