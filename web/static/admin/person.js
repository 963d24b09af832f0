/** @import {Order} from "./protocol.js" */
import { NAME_LIMIT } from "../page/name-form.js";
import { button, form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { banPeriod } from "./bans.js";
import { labelled } from "./frame.js";
import { order, orderIfSure } from "./orders.js";
import { quote, say } from "./words.js";

/**
 * What can be done about one player.
 *
 * @param {{player: string, name: string, room?: string}} who without a room, they can only be banned
 */
export function openPerson({ player, name, room }) {
  const newName = textField(NAME_LIMIT, { placeholder: say("rename.example") });
  const period = banPeriod();
  /** @param {Order} what */
  const send = async (what) => (await order(what)) && sheet.close();
  const rename = () =>
    send({ action: "rename", room, player, name: newName.value.trim() || newName.placeholder });
  const remove = () =>
    orderIfSure("remove", quote("remove.question", { name }), { room, player }, () => sheet.close());
  const ban = () => ({ player, name, minutes: period.minutes() });
  const banPlayer = () => send({ action: "banPlayer", ...ban() });
  const banAddress = () =>
    orderIfSure("banAddress", quote("banAddress.question", { name }), ban(), () => sheet.close());

  const sheet = openSheet(
    h("bdi", {}, name),
    room &&
      h(
        "section",
        { class: "card" },
        form(
          "order-form one-line",
          rename,
          labelled(say("rename.label"), newName),
          h("button", { class: "button secondary" }, say("rename")),
        ),
        button("secondary", h("span", {}, quote("remove.from", { room })), remove),
      ),
    h(
      "section",
      { class: "card" },
      period.el,
      h(
        "div",
        { class: "choices" },
        button("secondary", say("banPlayer"), banPlayer),
        button("secondary", say("banAddress"), banAddress),
      ),
      h("small", {}, say("bans.detail")),
    ),
  );
}
