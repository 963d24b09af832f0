/** @import {Overview} from "./protocol.js" */
import { form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { action, card, labelled, periodField, rows } from "./frame.js";
import { order } from "./orders.js";
import { moment, say } from "./words.js";

const NOTICE_LIMIT = 200;

export function noticeCard() {
  const current = rows("", (/** @type {Overview["notice"]} */ { text, until }) => [
    h(
      "div",
      { class: "what" },
      h("p", { class: "marked", dir: "auto" }, text),
      h("small", {}, say("until", { time: moment(until) })),
    ),
    action(say("notice.down"), () => order({ action: "notice" })),
  ]);
  const text = textField(NOTICE_LIMIT, { name: "notice", placeholder: say("notice.example") });
  const period = periodField([10, 60, 360, 1440]);
  async function putUp() {
    if (!text.value.trim()) return text.focus();
    if (await order({ action: "notice", text: text.value, minutes: period.minutes() })) text.value = "";
  }
  const el = card(
    say("notice"),
    current.el,
    form(
      "order-form",
      putUp,
      labelled(say("notice.text"), text),
      period.el,
      h("button", { class: "button secondary" }, say("notice.up")),
    ),
  );
  return { el, draw: (/** @type {Overview} */ { notice }) => current.draw(notice.text ? [notice] : []) };
}
