// How the day stands: my figures, the leaders, and a result to send.

/** @import {Daily} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { h, setText } from "../ui/dom.js";
import { formatDuration, formatTenths } from "../ui/duration.js";
import { openShare } from "../views/share.js";

const HOUR_MS = 3_600_000;

/** @typedef {Daily & {skew: number}} Today `skew` is the server's time less this device's */

/**
 * @param {Today} today
 * @param {AbortSignal} signal
 * @param {() => void} [over] called when the next board has come
 */
export function figures({ you, finishers, nextAt, skew }, signal, over) {
  const countdown = h("span", { role: "timer" });
  function tick() {
    const left = Math.max(0, nextAt - Date.now() - skew);
    setText(countdown, `${Math.floor(left / HOUR_MS)}:${formatDuration(left % HOUR_MS).padStart(5, "0")}`);
    return left;
  }
  tick();
  const timer = setInterval(() => {
    if (tick() > 0 && !signal.aborted) return;
    clearInterval(timer);
    if (!signal.aborted) over?.();
  }, 1000);

  /** @type {(label: string, ...value: Child[]) => HTMLElement} */
  const figure = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h(
    "dl",
    { class: "card figures" },
    you?.rank
      ? figure(t("daily.rank"), you.rank, h("small", {}, `/${finishers}`))
      : figure(t("daily.finishers"), finishers),
    figure(t("daily.streak"), Boolean(you?.streak) && icon("flame"), you?.streak ?? 0),
    figure(t("daily.next"), countdown),
  );
}

/**
 * @param {Daily} today
 * @param {string} name mine, for when I am too far down to be among the leaders
 */
export function leaderboard({ leaders, you }, name) {
  const below =
    you?.rank && you.time && !leaders.some((leader) => leader.you)
      ? [{ rank: you.rank, name, time: you.time, you: true }]
      : [];
  const rows = [...leaders, ...below].map((leader) =>
    h(
      "li",
      { class: leader.you ? "mine" : undefined },
      h("span", { class: "place", "data-rank": leader.rank }, leader.rank),
      h(
        "span",
        { class: "about" },
        h("bdi", { class: "name clipped" }, leader.name),
        leader.you && h("span", { class: "you" }, t("you")),
      ),
      h("strong", {}, formatTenths(leader.time)),
    ),
  );
  return h(
    "section",
    { class: "card leaders" },
    h("h2", {}, t("daily.leaders")),
    rows.length > 0
      ? h("ol", { tabindex: 0, "aria-label": t("daily.leaders") }, rows)
      : h("p", { class: "muted" }, t("daily.nobody")),
  );
}

/**
 * Its link leads to the day's own page, and so gives nothing away.
 *
 * @param {Pick<Daily, "day" | "finishers" | "you">} today
 */
export function shareResult({ day, finishers, you }) {
  const facts = [
    `⏱️ ${formatTenths(you?.time ?? 0)}`,
    you?.rank && `🏆 ${t("daily.placing", { rank: you.rank, of: finishers })}`,
    you?.streak && `🔥 ${t("daily.days", { count: you.streak })}`,
  ];
  const text = `${t("daily.heading", { day })}\n${facts.filter(Boolean).join("  ")}`;
  openShare({ title: t("daily.share"), text, path: "daily", code: you?.code });
}
