/** @import {Overview, Report} from "./protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { urlOf } from "../net/urls.js";
import { h, setText } from "../ui/dom.js";
import { action, card, rows } from "./frame.js";
import { order } from "./orders.js";
import { openPerson } from "./person.js";
import { deleteLinked, strikeButton } from "./results.js";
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
function reportRow(report) {
  const { id, at, room, by, day, player, name, chat, creation } = report;
  if (creation) return creationRow(report, creation);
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

/** @type {(report: Report, path: string) => Child[]} */
function creationRow({ id, at, player, name }, path) {
  const [kind, creation] = /** @type {["pack" | "map", string]} */ (path.split("/"));
  const dismiss = () => order({ action: "dismiss", id });
  return [
    h(
      "div",
      { class: "what wide" },
      h(
        "a",
        { class: "name", href: urlOf(path), target: "_blank" },
        quote(`reports.${kind}`, { name: name || creation }),
      ),
      h("small", {}, moment(at)),
    ),
    action(say("deleteReplay"), () => deleteLinked(kind, creation, dismiss), name),
    player && action(say("reports.maker"), () => openPerson({ player, name: say("reports.maker") }), name),
    action(say("reports.dismiss"), dismiss, name),
  ];
}
