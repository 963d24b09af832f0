/** @import {Room} from "../game/protocol.js" */
/** @import {Feed} from "../room/context.js" */
import { h, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { keyedList } from "../ui/redraw.js";
import "./board-choice.css";

/**
 * Names the player whose board is shown, and picks another.
 *
 * @param {Feed} feed
 * @param {(room: Room) => {id: string, name: string}[]} among
 * @param {() => string} whose
 */
export function boardChoice(feed, among, whose) {
  const select = h("select", { class: "field", translate: "no", onchange: () => feed.pick(select.value) });
  const sync = keyedList(
    select,
    (/** @type {{id: string}} */ { id }) => id,
    ({ id }) => ({ el: h("option", { value: id }) }),
  );
  feed.watch(({ room }) => {
    const players = among(room);
    for (const [i, { el }] of sync(players).entries()) setText(el, players[i].name);
    if (select.value !== whose()) select.value = whose();
  });
  return h("label", { class: "whose" }, h("span", { class: "label" }, t("replay.whose")), select);
}
