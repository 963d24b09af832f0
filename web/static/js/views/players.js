/** @import {Player} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { phrase, t } from "../language/language.js";
import { badgeOf, icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h, setText } from "../ui/dom.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { nameForm } from "./name-form.js";

/**
 * Who is in the room, with what the host can do about it.
 *
 * @param {RoomContext} context
 */
export function playersPanel(context) {
  const heading = h("h2");
  const list = h("ul", { class: "player-list" });
  const emptySeat = h("p", { class: "empty-seat" }, t("players.emptySeat"));
  const sync = keyedList(
    list,
    (/** @type {Player} */ player) => player.id,
    (player) => playerRow(context, player),
  );

  context.watch((state) => {
    const { players, host } = state.room;
    setText(heading, t("players.title", { count: players.length }));
    emptySeat.hidden = players.length > 1;
    for (const [i, row] of sync(players).entries())
      row.draw(players[i], players[i].id === host, isHost(state));
  });

  return h(
    "section",
    { class: "card players" },
    h("header", {}, heading, lockButton(context)),
    list,
    emptySeat,
  );
}

/**
 * @param {RoomContext} context
 * @param {Player} first the player as they were when the row was made
 */
function playerRow(context, first) {
  let player = first;
  const isMe = player.id === context.state.you;
  const about = h("span", { class: "about" });
  const action = isMe
    ? iconButton("pencil", t("players.rename"), () => rename(context, player))
    : iconButton("close", "", () => remove(context, player));
  const el = h("li", {}, about, action);

  /** @type {(next: Player, hosts: boolean, iHost: boolean) => void} */
  const draw = (next, hosts, iHost) => {
    player = next;
    const { name, badge, wins, connected, ready } = player;
    el.classList.toggle("away", !connected);
    fill(
      about,
      badgeOf(badge),
      h("bdi", { class: "name clipped" }, name),
      isMe && h("span", { class: "you" }, t("you")),
      h(
        "span",
        { class: "tags" },
        wins > 0 && h("span", { class: "tag" }, icon("trophy"), t("wins", { count: wins })),
        hosts && h("span", { class: "tag host" }, icon("crown"), t("players.host")),
        ready && !hosts && h("span", { class: "tag ready" }, icon("check"), t("players.ready")),
        !connected && h("span", { class: "tag" }, t("players.away")),
      ),
    );
    if (isMe) return;
    action.hidden = !iHost;
    action.title = t("players.remove", { name });
    action.setAttribute("aria-label", action.title);
  };

  return { el, draw: onChange(draw) };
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

/** @type {(context: RoomContext, player: Player) => void} */
function rename(context, player) {
  const sheet = openSheet(
    t("players.rename"),
    nameForm({ name: player.name, action: t("save") }, (name) => {
      sheet.close();
      context.act({ type: "rename", name });
    }),
  );
}

/** @type {(context: RoomContext, player: Player) => void} */
function remove(context, { id, name }) {
  confirmFirst(
    { question: phrase("remove.question", { name }), detail: t("remove.detail"), action: t("remove.action") },
    () => context.act({ type: "remove", player: id }),
  );
}
