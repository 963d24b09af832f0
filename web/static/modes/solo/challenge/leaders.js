/** @import {Line, Table} from "../../../net/protocol.js" */
import { request } from "../../../net/api.js";
import { hasAdmin, urlOf } from "../../../net/urls.js";
import { browserIdentity } from "../../../player/identity.js";
import { flagButton } from "../../../room/admin.js";
import { icon } from "../../../ui/art.js";
import { portrait } from "../../../ui/avatar.js";
import { formatDay } from "../../../ui/dates.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formatTenths } from "../../../ui/duration.js";
import { explain, t } from "../../../ui/language.js";
import { toast } from "../../../ui/toast.js";
import { isOver } from "./follow.js";
import "./challenge.css";

const MOST_NAMED = 12;

/** @type {(runner: {name: string, together?: number}) => string} */
export const runnerName = ({ name, together }) => (together ? t("beat.together", { count: together }) : name);

/** A challenge's table. It is hidden until it is drawn, and its list stays in place, and so keeps how far it is scrolled. */
export function leadersCard() {
  const heading = h("h2");
  const list = h("ol", { tabindex: 0 });
  const nobody = h("p", { class: "muted" });
  const unlisted = h("p", { class: "muted" }, t("daily.unlisted"));
  const waiting = h("p", { class: "muted" });
  const el = h("section", { class: "card leaders", hidden: true }, heading, list, nobody, unlisted, waiting);
  let drawn = "";

  /** @param {Table} table */
  function draw(table) {
    const { day, unfinished = [] } = table;
    const title = !day
      ? t("beat.table")
      : isOver(table)
        ? t("daily.leadersOn", { day: formatDay(day) })
        : t("daily.leaders");
    setText(heading, title);
    list.setAttribute("aria-label", title);
    setText(nobody, t(isOver(table) ? "daily.nobodyDid" : "daily.nobody"));
    const lines = withMine(table);
    list.hidden = lines.length === 0;
    unlisted.hidden = !table.you?.unlisted;
    nobody.hidden = !list.hidden || !unlisted.hidden;
    waiting.hidden = unfinished.length === 0;
    el.hidden = false;
    // A screen reader would lose its place in rows that were made again.
    const text = JSON.stringify([lines, unfinished]);
    if (text === drawn) return;
    drawn = text;
    fill(
      list,
      lines.map((line) => row(table, line)),
    );
    const names = unfinished
      .slice(0, MOST_NAMED)
      .flatMap(({ name }) => [t("list.comma"), h("bdi", {}, name)]);
    const more = unfinished.length - MOST_NAMED;
    fill(
      waiting,
      t(day ? "challenge.yetToPlay" : "challenge.unfinished"),
      names.slice(1),
      more > 0 && ` +${more}`,
    );
  }
  return { el, draw };
}

/** @type {(table: Table) => Line[]} the leaders, and then me if I am too far down to be among them */
function withMine({ leaders, you }) {
  if (!you?.rank || !you.time || leaders.some((line) => line.you)) return leaders;
  const { name, avatar } = browserIdentity();
  return [...leaders, { rank: you.rank, name, avatar, time: you.time, replay: you.replay, you: true }];
}

/** @type {(table: Table, line: Line) => HTMLElement} */
function row({ id, day }, line) {
  const { rank, you, time, replay, setter } = line;
  const name = runnerName(line);
  const watch = h(
    "a",
    { class: "icon-button watch", href: urlOf(`replay/${replay}${setter ? `?player=${setter}` : ""}`) },
    icon("play"),
  );
  watch.setAttribute("aria-label", t("challenge.watch", { name }));
  return h(
    "li",
    { class: you ? "mine" : undefined },
    h("span", { class: "place", "data-rank": rank }, rank),
    h(
      "span",
      { class: "about" },
      portrait({ ...line, id: line.name }),
      h("bdi", { class: "name clipped" }, name),
      you ? h("span", { class: "you" }, t("you")) : hasAdmin && id === day && reportButton(day, line),
    ),
    h("strong", {}, formatTenths(time)),
    replay && watch,
  );
}

/** @type {(day: string, line: Line) => HTMLElement} for the server's own board */
const reportButton = (day, { name, time }) =>
  flagButton("name", t("report.daily"), {
    text: name,
    async send() {
      const reply = await request("POST", "api/reports", { day, name, time });
      if (!reply.ok) toast(explain(reply));
      return reply.ok;
    },
  });
