// My clubs, and what has happened since I was last here.

/** @import {News} from "../net/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { challengeOf, pageOf } from "../net/challenges.js";
import { fetchNews } from "../net/me.js";
import { navigate, urlOf } from "../net/urls.js";
import { homeCard } from "../page/home-card.js";
import { challengeName, whoIsHere } from "../page/news-words.js";
import { onDemand } from "../page/on-demand.js";
import { browserIdentity } from "../player/identity.js";
import { recall, remember } from "../player/memory.js";
import { listed } from "../player/profile.js";
import { noteSeen, seen } from "../player/seen.js";
import { icon } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { clippedName, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { phrase, t } from "../ui/language.js";
import { lineUp } from "../ui/line-up.js";
import { poll } from "../ui/poll.js";
import { onChange } from "../ui/redraw.js";
import picture from "./club.svg";
import "./news.css";

const REFRESH_MS = 20_000;
const MOST_ITEMS = 3;

/** More cards than this would push the ways to play off a phone's screen. */
const MOST_CARDS = 2;

/** @typedef {Pick<News, "clubs" | "entries">} Latest */

/**
 * Takes the place of what a newcomer is shown, for as long as it has something to say.
 *
 * @param {AbortSignal} signal
 * @param {HTMLElement} forNewcomers
 */
export function news(signal, forNewcomers) {
  const el = h("section", { class: "my-news", "aria-label": t("news.title"), hidden: true });
  // The clubs of the last visit keep their places while the server is asked.
  const known = /** @type {Latest["clubs"]} */ (recall("news") ?? []);
  /** @type {Latest} */
  let latest = { clubs: known.filter(({ code }) => listed("clubs").includes(code)), entries: [] };

  const paint = onChange((/** @type {string} */ _changes) => {
    const items = [...unseen(latest).map((item) => newsItem(item, latest, draw)), saveOffer(latest, draw)];
    const shown = items.filter(Boolean).slice(0, MOST_ITEMS);
    const clubs = [...latest.clubs].sort((p, q) => q.here.length - p.here.length);
    const cards = clubs.length > MOST_CARDS ? 1 : MOST_CARDS;
    const links = clubs.length > cards && h("p", { class: "more-clubs" }, clubs.slice(cards).map(clubChip));
    fill(
      el,
      clubs.slice(0, cards).map(clubCard),
      links,
      shown.length > 0 && h("ul", { class: "card" }, shown),
    );
    el.hidden = el.childElementCount === 0;
    forNewcomers.hidden = !el.hidden;
  });
  const draw = () => paint(JSON.stringify([latest, seen(), recall("linkSaved")]));

  async function refresh() {
    const reply = await fetchNews();
    if (!reply.ok || signal.aborted) return;
    const { clubs, entries } = reply.value;
    latest = { clubs, entries };
    remember(
      "news",
      clubs.map((club) => ({ ...club, here: [] })),
    );
    draw();
  }
  draw();
  if (browserIdentity().name) {
    refresh();
    poll(REFRESH_MS, signal, () => listed("clubs").length + listed("links").length > 0 && refresh());
  }
  return el;
}

/** @param {News["clubs"][number]} club */
function clubCard({ code, name, here, rank }) {
  const card = homeCard({ place: 0, picture, tint: "rose", title: clippedName(name, "") }, () =>
    navigate(urlOf(`club/${code}`)),
  );
  const others = here.filter(({ id }) => id !== browserIdentity().id);
  card.note(others.length > 0 ? whoIsHere(others) : t("news.quiet"));
  if (others.length > 0) card.el.append(lineUp(others.slice(0, 3), "ready"));
  if (rank) card.medal(rank === 1 ? "crown" : "trophy", `#${rank}`, t("news.rank", { rank }));
  return card.el;
}

/** @param {News["clubs"][number]} club */
const clubChip = ({ code, name, here }) =>
  h(
    "a",
    { class: "button secondary", href: urlOf(`club/${code}`) },
    clippedName(name),
    here.length > 0 && [lineUp(here.slice(0, 3), "ready"), h("span", { class: "unseen" }, whoIsHere(here))],
  );

/** @typedef {{entry: News["entries"][number], line: News["entries"][number]["others"][number]}} Item */

/** @type {(latest: Latest) => Item[]} one for each challenge: the best of the times that are new to me */
const unseen = ({ entries }) =>
  entries
    .flatMap((entry) => {
      const fresh = entry.others.filter(({ at = 0 }) => at > (seen()[entry.id] ?? 0));
      return fresh.length > 0 ? { entry, line: fresh.sort((p, q) => p.time - q.time)[0] } : [];
    })
    .sort((p, q) => (q.line.at ?? 0) - (p.line.at ?? 0));

/** @type {(item: Item, latest: Latest, redraw: () => void) => HTMLElement} */
function newsItem({ entry, line }, { clubs }, redraw) {
  function dismiss() {
    noteSeen(entry.id, entry.others[0].at ?? 0);
    redraw();
  }
  function open() {
    dismiss();
    navigate(urlOf(pageOf(challengeOf(entry))));
  }
  const times = t("news.times", { theirs: formatTenths(line.time), mine: formatTenths(entry.time) });
  const words = phrase(line.time < entry.time ? "news.beat" : "news.tried", { name: line.name });
  return item(
    portrait(line),
    words,
    entry.day ? `${times} · ${challengeName(entry, clubs)}` : times,
    open,
    dismiss,
  );
}

/** @type {(latest: Latest, redraw: () => void) => HTMLElement | false} */
function saveOffer({ clubs, entries }, redraw) {
  const hasStreak = entries.filter(({ day, club }) => day && !club).length > 1;
  if (recall("linkSaved") || (clubs.length === 0 && !hasStreak)) return false;
  function dismiss() {
    remember("linkSaved", true);
    redraw();
  }
  const open = () => onDemand(import("../me/me.js"), ({ openTravel }) => openTravel());
  return item(icon("link"), t("news.save"), t("news.saveWhy"), open, dismiss);
}

/** @type {(picture: Element, words: Child | Child[], detail: string, open: () => void, dismiss: () => void) => HTMLElement} */
const item = (picture, words, detail, open, dismiss) =>
  h(
    "li",
    {},
    h(
      "button",
      { type: "button", onclick: open },
      picture,
      h("span", {}, h("strong", {}, words), h("small", {}, detail)),
    ),
    iconButton("close", t("news.dismiss"), dismiss),
  );
