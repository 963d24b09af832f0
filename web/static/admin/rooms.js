/** @import {Dossier} from "./protocol.js" */
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { findRooms } from "./api.js";
import { action, card, labelled, rows } from "./frame.js";
import { openRoom, roomTags } from "./room.js";
import { say } from "./words.js";

/** The rooms that are in use, and a way to find any other. */
export function roomsCard() {
  const list = rows(say("rooms.none"), (/** @type {Omit<Dossier, "chat">} */ room) => [
    h(
      "div",
      { class: "what" },
      h("p", { class: "line" }, h("b", { class: "room-code", translate: "no" }, room.code), roomTags(room)),
      h(
        "small",
        { class: "clipped" },
        room.people.flatMap(({ name }, i) => [i > 0 && ", ", h("bdi", {}, name)]),
      ),
    ),
    action(say("rooms.open"), () => openRoom(room.code), room.code),
  ]);
  const field = h("input", { type: "search", class: "field", name: "find", autocomplete: "off" });

  let wanted = "";
  async function refresh() {
    const asked = wanted;
    const reply = await findRooms(asked);
    if (reply.ok && asked === wanted) list.draw(reply.value.map(({ chat, ...room }) => room));
  }
  function find() {
    wanted = /\/r\/(\w+)/.exec(field.value)?.[1] ?? field.value;
    refresh();
  }
  field.addEventListener("input", () => field.value || find());

  const el = card(
    say("rooms"),
    form(
      "order-form one-line",
      find,
      labelled(say("rooms.find.label"), field),
      h("button", { class: "button secondary" }, say("rooms.find")),
    ),
    list.el,
  );
  return { el, refresh };
}
