/** @import {Ban, Overview} from "./protocol.js" */
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { action, card, labelled, periodField, rows } from "./frame.js";
import { order } from "./orders.js";
import { moment, quote, say } from "./words.js";

export const banPeriod = () => periodField([60, 1440, 7 * 1440, 30 * 1440, 90 * 1440]);

export function bansCard() {
  const list = rows(say("bans.none"), (/** @type {Ban} */ { id, address, name, until }) => {
    const who = name ? quote(address ? "bans.addressOf" : "bans.player", { name }) : say("bans.address");
    return [
      h(
        "div",
        { class: "what" },
        h("p", { class: "name" }, who),
        h("small", {}, say("until", { time: moment(until) })),
      ),
      action(say("bans.lift"), () => order({ action: "liftBan", id }), name),
    ];
  });
  const address = h("input", {
    class: "field",
    name: "address",
    placeholder: "203.0.113.7",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const period = banPeriod();
  async function ban() {
    if (!address.value.trim()) return address.focus();
    const done = await order({
      action: "banAddress",
      address: address.value.trim(),
      minutes: period.minutes(),
    });
    if (done) address.value = "";
  }
  const el = card(
    say("bans"),
    list.el,
    form(
      "order-form",
      ban,
      labelled(say("bans.type"), address),
      period.el,
      h("button", { class: "button secondary" }, say("banAddress")),
    ),
  );
  return { el, draw: (/** @type {Overview} */ { bans }) => list.draw(bans) };
}
