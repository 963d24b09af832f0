/** @import {Overview, Report} from "./protocol.js" */
import { h, setText } from "../ui/dom.js";
import { action, card, rows } from "./frame.js";
import { order } from "./orders.js";
import { openPerson } from "./person.js";
import { strikeButton } from "./results.js";
import { chatLines, openRoom } from "./room.js";
import { date, moment, quote, say } from "./words.js";

export function reportsCard() {
  const count = h("span", { class: "tag hot", hidden: true });
  const list = rows(say("reports.none"), reportRow);
  /** @param {Overview} overview */
  function draw({ reports }) {
    setText(count, reports.length);
    count.hidden = reports.length === 0;
    list.draw(reports);
  }
  return { el: card([say("reports"), count], list.el), draw };
}

/** @param {Report} report */
function reportRow({ id, at, room, by, day, player, name, chat }) {
  const ofLine = chat.some(({ reported }) => reported);
  return [
    h(
      "div",
      { class: "what wide" },
      h("p", { class: "name" }, quote(ofLine ? "reports.line" : "reports.name", { name })),
      h(
        "small",
        {},
        day
          ? say("reports.daily", { day: date(day), time: moment(at) })
          : quote("reports.by", { by, room, time: moment(at) }),
      ),
      chatLines(chat),
    ),
    action(say("deal"), () => openPerson({ player, name, room }), name),
    day ? strikeButton({ day, player, name }) : action(say("reports.room"), () => openRoom(room), room),
    action(say("reports.dismiss"), () => order({ action: "dismiss", id }), name),
  ];
}
