// How a day stands: my figures, the leaders, and a result to send.

/** @import {Challenge} from "../../../net/challenges.js" */
/** @import {Table} from "../../../net/protocol.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Heard} from "../challenge/follow.js" */
import { pageOf } from "../../../net/challenges.js";
import { openShare } from "../../../page/share.js";
import { icon } from "../../../ui/art.js";
import { fill, h, setText } from "../../../ui/dom.js";
import { formatDuration, formatTenths } from "../../../ui/duration.js";
import { t } from "../../../ui/language.js";
import { isOver } from "../challenge/follow.js";
import { leadersCard } from "../challenge/leaders.js";

const HOUR_MS = 3_600_000;

/**
 * The cards of my figures and of the leaders, which are hidden until a day is drawn.
 *
 * @param {AbortSignal} signal
 * @param {() => void} over called when the next board has come
 */
export function standing(signal, over) {
  const cards = [figuresCard(signal, over), leadersCard()];
  return {
    cards: cards.map(({ el }) => el),
    /** @param {Heard} day */
    draw(day) {
      for (const card of cards) card.draw(day);
    },
  };
}

/** @type {(signal: AbortSignal, over: () => void) => {el: HTMLElement, draw: (day: Heard) => void}} */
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

  /** @param {Heard} day */
  function draw(day) {
    const { you, finishers, nextAt = 0 } = day;
    const isServers = day.id === day.day;
    endsAt = isOver(day) ? undefined : nextAt - day.skew;
    fill(
      el,
      you?.rank
        ? figure(t("daily.rank"), you.rank, h("small", {}, `/${finishers}`))
        : figure(t("daily.finishers"), finishers),
      isServers && figure(t("daily.streak"), Boolean(you?.streak) && icon("flame"), you?.streak ?? 0),
      !isOver(day) && figure(t("daily.next"), countdown),
    );
    el.hidden = false;
    tick();
  }
  return { el, draw };
}

/**
 * Shares a time. The link leads to the day's page and not to a replay, so it doesn't give the deal away.
 *
 * @param {Challenge & {name?: string}} board `name` is its club's
 * @param {{time: number, code?: string}} result
 * @param {Promise<Table | undefined>} asked just now, since a rank from earlier may no longer be true
 */
export function shareResult(board, { time, code }, asked) {
  const { day = "", name } = board;
  /** @param {Table} [latest] */
  function message(latest) {
    const you = latest?.you;
    const facts = [
      `⏱️ ${formatTenths(time)}`,
      latest && you?.rank && `🏆 ${t("daily.placing", { rank: you.rank, of: latest.finishers })}`,
      you?.streak && `🔥 ${t("daily.days", { count: you.streak })}`,
    ];
    return `${name ? `${name} ${day}` : t("daily.heading", { day })}\n${facts.filter(Boolean).join("  ")}`;
  }
  openShare({
    title: t("daily.share"),
    text: message(),
    fuller: asked.then(message),
    path: pageOf(board),
    code,
  });
}
