// What is kept of a player, for them to see, take along or delete.

/** @import {Reply} from "../net/api.js" */
/** @import {News} from "../net/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { challengeOf, eraseEntry, pageOf } from "../net/challenges.js";
import { commandClub } from "../net/clubs.js";
import { deletePlayer, fetchNews, signOutEverywhere, sync } from "../net/me.js";
import { navigate, urlOf } from "../net/urls.js";
import { masthead, noticePage } from "../page/masthead.js";
import { nameForm } from "../page/name-form.js";
import { challengeName } from "../page/news-words.js";
import { homeButton, showTrouble } from "../page/trouble.js";
import { browserIdentity } from "../player/identity.js";
import { recall, remember } from "../player/memory.js";
import { belongings } from "../player/profile.js";
import { replayDays } from "../recap/recap.js";
import { icon } from "../ui/art.js";
import { avatarButton } from "../ui/avatar.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { explain, phrase, t } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { arrive } from "./arrive.js";
import { openTravel } from "./travel.js";
import "./me.css";

export { openTravel };

/** @type {(signal: AbortSignal, secret?: string) => Promise<void>} */
export async function openMe(signal, secret) {
  if (secret) return arrive(secret, signal);
  const reopen = () => openMe(signal);
  const reply = await fetchNews(true);
  if (signal.aborted) return;
  if (!browserIdentity().name)
    show(() =>
      noticePage(["cactus"], t("me.nobody"), h("p", { class: "muted" }, t("me.nobodyDetail")), homeButton()),
    );
  else if (reply.ok) show(() => page(reply.value, reopen));
  else showTrouble(reply, reopen);
}

/** @type {(words: Parameters<typeof confirmFirst>[0], act: () => Promise<Reply<unknown>>, done: () => void) => void} */
const afterAsking = (words, act, done) =>
  confirmFirst(words, async () => {
    const reply = await act();
    if (reply.ok) done();
    else toast(explain(reply));
  });

/** @type {(news: News, reopen: () => void) => HTMLElement} */
function page({ clubs, entries }, reopen) {
  /** @type {(what: "signOut" | "delete", act: () => Promise<Reply<unknown>>, done: () => void) => HTMLElement} */
  const drastic = (what, act, done) =>
    button("secondary", t(`me.${what}`), () =>
      afterAsking(
        { question: t(`me.${what}.question`), detail: t(`me.${what}.detail`), action: t(`me.${what}`) },
        act,
        done,
      ),
    );
  function goHome() {
    navigate(urlOf(""));
    toast(t("me.deleted"));
  }
  const bests = [...belongings].flatMap(([key, { describe }]) =>
    describe && recall(key) ? describe(recall(key)) : [],
  );
  return h(
    "div",
    { class: "page" },
    masthead(),
    h(
      "main",
      { class: "my-page" },
      heading(clubs),
      button("primary", [icon("link"), t("travel.title")], () => openTravel()),
      card(
        t("me.clubs"),
        clubs.map((club) => clubLine(club, reopen)),
      ),
      card(
        t("me.entries"),
        entries.map((entry) => entryLine(entry, clubs, reopen)),
      ),
      card(
        t("me.bests"),
        bests.map((best) => h("li", {}, best)),
      ),
      h("p", { class: "footnote" }, t("me.kept", { count: replayDays })),
      h(
        "div",
        { class: "choices" },
        drastic("signOut", signOutEverywhere, () => openTravel(t("me.signedOutOthers"))),
        drastic("delete", deletePlayer, goHome),
      ),
    ),
  );
}

/** @param {News["clubs"]} clubs */
function heading(clubs) {
  function tellClubs() {
    const { name, avatar } = browserIdentity();
    for (const { code } of clubs) commandClub(code, { type: "joinClub", name, avatar });
  }
  const title = h("h1", {}, h("bdi", {}, browserIdentity().name));
  const face = avatarButton(browserIdentity(), (avatar) => {
    remember("identity", { ...browserIdentity(), avatar });
    tellClubs();
  });
  function rename() {
    /** @param {string} name */
    async function save(name) {
      const before = browserIdentity();
      remember("identity", { ...before, name });
      const reply = await sync();
      if (!reply.ok && reply.reason === "bad_request") {
        remember("identity", before);
        return toast(t("name.refused"));
      }
      tellClubs();
      fill(title, h("bdi", {}, name));
      sheet.close();
    }
    const sheet = openSheet(
      t("players.rename"),
      nameForm({ name: browserIdentity().name, action: t("save") }, save),
    );
  }
  return h("header", {}, face.el, title, iconButton("pencil", t("players.rename"), rename));
}

/** @type {(title: string, lines: HTMLElement[]) => Child} */
const card = (title, lines) =>
  lines.length > 0 && h("section", { class: "card lines" }, h("h2", {}, title), h("ul", {}, lines));

/** @type {(path: string, main: Child | Child[], detail: string, remove: HTMLElement) => HTMLElement} */
const line = (path, main, detail, remove) =>
  h("li", {}, h("a", { href: urlOf(path) }, h("strong", {}, main), h("small", {}, detail)), remove);

/** @type {(club: News["clubs"][number], done: () => void) => HTMLElement} */
function clubLine({ code, name, rounds }, done) {
  const words = {
    question: phrase("club.leave.question", { club: name }),
    detail: t("club.leave.detail"),
    action: t("club.leave"),
  };
  const leave = () => afterAsking(words, () => commandClub(code, { type: "leaveClub" }), done);
  return line(
    `club/${code}`,
    h("bdi", {}, name),
    t("club.rounds", { count: rounds }),
    iconButton("bin", t("me.leave", { club: name }), leave),
  );
}

/** @type {(entry: News["entries"][number], clubs: News["clubs"], done: () => void) => HTMLElement} */
function entryLine(entry, clubs, done) {
  const [challenge, name, time] = [challengeOf(entry), challengeName(entry, clubs), formatTenths(entry.time)];
  // A time that was set is part of its replay.
  if (entry.set) return line(pageOf(challenge), name, t("me.set", { time }), h("span"));
  const words = { question: t("me.erase.question"), detail: t("me.erase.detail"), action: t("me.erase") };
  const erase = () => afterAsking(words, () => eraseEntry(challenge), done);
  return line(pageOf(challenge), name, time, iconButton("bin", `${t("me.erase")}: ${name}`, erase));
}
