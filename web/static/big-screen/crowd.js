/** @import {Player} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { sideOf } from "../game/rules.js";
import { live, portrait } from "../ui/avatar.js";
import { h, setText, setVars } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { keyedList } from "../ui/redraw.js";

/** The most players whose names are shown large, and shown at all. */
const [FEW, MANY] = [18, 64];

/**
 * Those who have come.
 *
 * @param {RoomContext} context
 */
export function crowd(context) {
  const heading = h("h2");
  const list = h("ul");
  const empty = h("p", { class: "muted" }, t("players.emptySeat"));
  const sync = keyedList(
    list,
    (/** @type {Player} */ player) => `${player.id} ${player.badge} ${sideOf(player)} ${player.name}`,
    (player) => ({
      el: h(
        "li",
        {},
        live(portrait(player, player.ready ? "ready" : "calm"), player.id),
        h("bdi", { class: "name clipped" }, player.name),
        player.bot && h("span", { class: "tag" }, t("bot")),
      ),
    }),
  );
  const el = h("section", { class: "card crowd" }, heading, list, empty);
  context.watch(({ room }) => {
    const present = room.players.filter(({ connected }) => connected);
    setText(heading, t("players.title", { count: present.length }));
    sync(present);
    setVars(list, { abreast: Math.ceil(Math.sqrt(present.length)) });
    empty.hidden = present.length > 0;
    el.dataset.mode = room.settings.mode;
    el.classList.toggle("packed", present.length > FEW);
    el.classList.toggle("throng", present.length > MANY);
  });
  return el;
}
