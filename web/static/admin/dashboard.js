import { button } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { fetchOverview, signOut } from "./api.js";
import { bansCard } from "./bans.js";
import { roundsCard } from "./chart.js";
import { figures } from "./figures.js";
import { frame } from "./frame.js";
import { noticeCard } from "./notice.js";
import { afterOrders } from "./orders.js";
import { reportsCard } from "./reports.js";
import { dailyCard, replayCard } from "./results.js";
import { roomsCard } from "./rooms.js";
import { adviceCard, instancesCard } from "./server.js";
import { say, sayWhy } from "./words.js";

const REFRESH_MS = 5000;

/** @param {AbortSignal} signal */
export function dashboard(signal) {
  const trouble = h("p", { class: "problem", role: "status" });
  const rooms = roomsCard();
  const [now, reports, daily] = [figures(), reportsCard(), dailyCard()];
  const aside = [roundsCard(), noticeCard(), bansCard(), adviceCard(), instancesCard()];

  let latest = 0;
  async function refresh() {
    const mine = ++latest;
    const [reply] = await Promise.all([fetchOverview(), rooms.refresh()]);
    if (mine !== latest) return;
    setText(trouble, reply.ok ? "" : sayWhy(reply));
    if (reply.ok) for (const part of [now, reports, daily, ...aside]) part.draw(reply.value);
  }
  refresh();
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  afterOrders(refresh, signal);

  return frame(
    h(
      "main",
      { class: "dashboard" },
      h("header", {}, h("h1", {}, say("heading")), trouble),
      now.el,
      h("div", { class: "column" }, reports.el, rooms.el, daily.el, replayCard()),
      h(
        "div",
        { class: "column" },
        aside.map(({ el }) => el),
      ),
    ),
    button("quiet", say("signOut"), signOut),
  );
}
