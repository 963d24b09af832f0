/** @import {Key} from "../ui/language.js" */
/** @import {Dossier} from "./protocol.js" */
import { roomUrl } from "../net/urls.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { findRooms, passForWatching } from "./api.js";
import { action, card, rows } from "./frame.js";
import { afterOrders, orderIfSure } from "./orders.js";
import { openPerson } from "./person.js";
import { deleteLinked } from "./results.js";
import { quote, say, sayWhy } from "./words.js";

/** @type {(room: Omit<Dossier, "chat">) => (HTMLElement | false)[]} */
export const roomTags = ({ mode, phase, club, public: listed }) => [
  h("span", { class: "tag" }, t(/** @type {Key} */ (`mode.${mode}`))),
  Boolean(club) && h("bdi", { class: "tag hot" }, club),
  phase === "playing" && h("span", { class: "tag ready" }, say("room.playing")),
  listed && h("span", { class: "tag host" }, say("room.public")),
];

/** @param {{name: string, text: string, reported?: boolean}[]} lines */
export const chatLines = (lines) =>
  lines.length > 0 &&
  h(
    "ol",
    { class: "said" },
    lines.map(({ name, text, reported }) =>
      h(
        "li",
        {},
        h("bdi", { class: "name" }, name),
        " ",
        h(reported ? "mark" : "span", { dir: "auto" }, text),
      ),
    ),
  );

/**
 * Opens a sheet with who is in a room and what they have said, and what can be done about it.
 *
 * @param {string} code
 */
export async function openRoom(code) {
  const room = await read(code);
  if (!room) return;
  const people = rows(say("room.empty"), (/** @type {Dossier["people"][number]} */ person) =>
    personRow(person, code),
  );
  const chat = h("div");
  /** @param {Dossier} latest */
  function draw(latest) {
    people.draw(latest.people);
    fill(chat, chatLines(latest.chat) || h("p", { class: "muted" }, say("room.silent")));
  }
  draw(room);

  const { replay } = room;
  const sheet = openSheet(
    h("span", { class: "line" }, h("span", { class: "room-code", translate: "no" }, code), roomTags(room)),
    h(
      "div",
      { class: "choices" },
      !room.private && room.people.length > 0 && button("secondary", say("room.watch"), () => watch(code)),
      button("secondary", say("close"), () =>
        orderIfSure("close", quote("close.question", { room: code }), { room: code }),
      ),
    ),
    card(say("room.people"), people.el),
    card(say("room.chat"), chat),
    replay && button("secondary", say("room.replay"), () => deleteLinked("replay", replay)),
  );
  const life = new AbortController();
  sheet.addEventListener("close", () => life.abort());
  afterOrders(async () => {
    const reply = await findRooms(code);
    const latest = reply.ok && reply.value.find((found) => found.code === code);
    if (latest) draw(latest);
    else if (reply.ok) sheet.close();
  }, life.signal);
}

/** @param {string} code */
async function read(code) {
  const reply = await findRooms(code);
  const room = reply.ok && reply.value.find((found) => found.code === code);
  if (!room) toast(sayWhy(reply.ok ? { reason: "no_room" } : reply));
  return room;
}

/** @type {(person: Dossier["people"][number], room: string) => HTMLElement[]} */
const personRow = ({ id, name, host, watching, away }, room) => [
  h(
    "p",
    { class: "what line" },
    h("bdi", { class: "name clipped" }, name),
    host && h("span", { class: "tag host" }, t("players.host")),
    watching && h("span", { class: "tag" }, t("watch.status")),
    away && h("span", { class: "tag" }, say("room.away")),
  ),
  action(say("deal"), () => openPerson({ player: id, name, room }), name),
];

/**
 * Goes to the game's own page, as a tab that has a spectator's seat there. The pass stands for its token.
 *
 * @param {string} code
 */
async function watch(code) {
  const reply = await passForWatching(code);
  if (!reply.ok) return toast(sayWhy(reply));
  const identity = { token: reply.value.pass, name: t("admin.name"), id: "", rooms: [] };
  history.pushState({ seat: { identity, active: true, watch: true } }, "", roomUrl(code));
  location.reload();
}
