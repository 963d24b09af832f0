// How a day stands: my figures, the leaders, and a result to send.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {Daily} from "../../../net/protocol.js" */
/** @import {Day} from "./day.js" */
import { hasAdmin } from "../../../net/urls.js";
import { openShare } from "../../../page/share.js";
import { browserIdentity } from "../../../player/identity.js";
import { flagButton } from "../../../room/admin.js";
import { icon } from "../../../ui/art.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formatDuration, formatTenths } from "../../../ui/duration.js";
import { explain, t } from "../../../ui/language.js";
import { toast } from "../../../ui/toast.js";
import { reportLeader } from "./api.js";
import { isOver } from "./day.js";
import "./daily.css";

const HOUR_MS = 3_600_000;

/** @type {(day: string, form: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, form) =>
  new Date(day).toLocaleDateString(document.documentElement.lang, { ...form, timeZone: "UTC" });

/**
 * The cards of my figures and of the leaders, which are hidden until a day is drawn.
 *
 * @param {AbortSignal} signal
 * @param {() => void} over called when the next board has come
 */
export function standing(signal, over) {
  const [figures, leaders] = [figuresCard(signal, over), leadersCard()];
  return {
    cards: [figures.el, leaders.el],
    /** @param {Day} day */
    draw(day) {
      for (const card of [figures, leaders]) {
        card.draw(day);
        card.el.hidden = false;
      }
    },
  };
}

/** @typedef {{el: HTMLElement, draw: (day: Day) => void}} Card */

/** @type {(signal: AbortSignal, over: () => void) => Card} */
function figuresCard(signal, over) {
  const el = h("dl", { class: "card figures", hidden: true });
  const countdown = h("span", { role: "timer" });
  /** @type {number | undefined} by this device's clock, until it has passed */
  let endsAt;
  function tick() {
    if (endsAt === undefined) return;
    const left = Math.max(0, endsAt - Date.now());
    setText(countdown, `${Math.floor(left / HOUR_MS)}:${formatDuration(left % HOUR_MS).padStart(5, "0")}`);
    if (left > 0) return;
    endsAt = undefined;
    over();
  }
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));

  /** @type {(label: string, ...value: Child[]) => HTMLElement} */
  const figure = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

  /** @param {Day} day */
  function draw(day) {
    const { you, finishers } = day;
    endsAt = isOver(day) ? undefined : day.nextAt - day.skew;
    fill(
      el,
      you?.rank
        ? figure(t("daily.rank"), you.rank, h("small", {}, `/${finishers}`))
        : figure(t("daily.finishers"), finishers),
      figure(t("daily.streak"), Boolean(you?.streak) && icon("flame"), you?.streak ?? 0),
      !isOver(day) && figure(t("daily.next"), countdown),
    );
    tick();
  }
  return { el, draw };
}

/** @returns {Card} whose list stays in place, and so keeps its focus and how far it is scrolled */
function leadersCard() {
  const heading = h("h2");
  const list = h("ol", { tabindex: 0 });
  const nobody = h("p", { class: "muted" });
  const unlisted = h("p", { class: "muted" }, t("daily.unlisted"));
  let drawn = "";

  /** @param {Day} day */
  function draw(day) {
    const title = isOver(day)
      ? t("daily.leadersOn", { day: formatDay(day.day, { month: "long", day: "numeric" }) })
      : t("daily.leaders");
    setText(heading, title);
    list.setAttribute("aria-label", title);
    setText(nobody, t(isOver(day) ? "daily.nobodyDid" : "daily.nobody"));
    const lines = withMine(day);
    list.hidden = lines.length === 0;
    unlisted.hidden = !day.you?.unlisted;
    nobody.hidden = !list.hidden || !unlisted.hidden;
    // A screen reader would lose its place in rows that were made again.
    if (JSON.stringify(lines) !== drawn)
      fill(
        list,
        lines.map((leader) => leaderRow(day.day, leader)),
      );
    drawn = JSON.stringify(lines);
  }
  return { el: h("section", { class: "card leaders", hidden: true }, heading, list, nobody, unlisted), draw };
}

/** @type {(day: Daily) => Daily["leaders"]} the leaders, and then me if I am too far down to be among them */
const withMine = ({ leaders, you }) =>
  you?.rank && you.time && !leaders.some((leader) => leader.you)
    ? [...leaders, { rank: you.rank, name: browserIdentity().name, time: you.time, you: true }]
    : leaders;

/** @type {(day: string, leader: Daily["leaders"][number]) => HTMLElement} */
const reportButton = (day, leader) =>
  flagButton("name", t("report.daily"), {
    text: leader.name,
    async send() {
      const reply = await reportLeader(day, leader);
      if (!reply.ok) toast(explain(reply));
      return reply.ok;
    },
  });

/** @type {(day: string, leader: Daily["leaders"][number]) => HTMLElement} */
const leaderRow = (day, leader) =>
  h(
    "li",
    { class: leader.you ? "mine" : undefined },
    h("span", { class: "place", "data-rank": leader.rank }, leader.rank),
    h(
      "span",
      { class: "about" },
      h("bdi", { class: "name clipped" }, leader.name),
      leader.you ? h("span", { class: "you" }, t("you")) : hasAdmin && reportButton(day, leader),
    ),
    h("strong", {}, formatTenths(leader.time)),
  );

/**
 * Shares a time. The link leads to the day's page and not to a replay, so it doesn't give the deal away.
 *
 * @param {{day: string, time: number, code?: string}} result
 * @param {Promise<Daily | undefined>} asked just now, since a rank from earlier may no longer be true
 */
export function shareResult({ day, time, code }, asked) {
  /** @param {Daily} [latest] */
  function message(latest) {
    const you = latest?.you;
    const facts = [
      `⏱️ ${formatTenths(time)}`,
      latest && you?.rank && `🏆 ${t("daily.placing", { rank: you.rank, of: latest.finishers })}`,
      you?.streak && `🔥 ${t("daily.days", { count: you.streak })}`,
    ];
    return `${t("daily.heading", { day })}\n${facts.filter(Boolean).join("  ")}`;
  }
  openShare({ title: t("daily.share"), text: message(), fuller: asked.then(message), path: "daily", code });
}
