/** @import {Room} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "../room/context.js" */
import { stillRacing } from "../game/ranking.js";
import { playerOf, racerOf } from "../game/room.js";
import { h, setText } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { boardChoice } from "./board-choice.js";
import { playerBoard } from "./player-board.js";
import "./onlooker.css";

/**
 * Whether someone has no board to play in a round with a board each: they have no part in it, or have cleared theirs.
 *
 * @param {State} state
 */
export function looksOn({ room, you }) {
  const me = racerOf(room, you);
  return room.phase !== "countdown" && (!me || me.clearedAt !== undefined);
}

/**
 * Shows them one player's board. It stays with that player until they have cleared it, or another is picked.
 *
 * @param {RoomContext} context
 */
export function onlooker(context) {
  let followed = "";
  const title = h("h1");
  const el = h("section", { class: "following" });

  context.watch((state) => {
    const { room, you, picked } = state;
    const time = playerOf(room, you)?.time;
    el.hidden = !looksOn(state);
    title.hidden = !time;
    if (time) setText(title, t("race.cleared", { time: formatTenths(time) }));
    const racing = el.hidden ? [] : stillRacing(room).map(({ id }) => id);
    followed =
      [picked, followed, ...racing].find((id) => id && racing.includes(id)) ?? (el.hidden ? "" : followed);
    el.classList.toggle("alone", !followed);
  });

  const among = (/** @type {Room} */ { players }) =>
    el.hidden ? [] : players.filter(({ id, clearedAt }) => !clearedAt || id === followed);
  el.append(
    h(
      "header",
      {},
      title,
      boardChoice(context, among, () => followed),
    ),
    playerBoard(context, () => followed, { zooms: true }),
  );
  return el;
}
