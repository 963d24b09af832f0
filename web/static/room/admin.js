// What a room's players see of the server's admin: that one is watching, and a way to report to them.

/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { hasAdmin } from "../net/urls.js";
import { icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { confirmFirst } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import "./admin.css";

/** No player can make an id like an admin's, whatever name they take. */
export const isAdmin = (/** @type {string} */ id) => id.startsWith("admin:");

/**
 * Shows for as long as an admin is watching.
 *
 * @param {RoomContext} context
 */
export function adminSign(context) {
  const text = t("admin.watching");
  const el = h("span", { class: "tag host admin-sign", title: text }, icon("eye"), h("span", {}, text));
  const draw = onChange((/** @type {boolean} */ watched) => {
    el.hidden = !watched;
    if (watched) toast(text);
  });
  context.watch(({ room }) => draw(room.watchers.some(({ id }) => isAdmin(id))));
  return el;
}

/** @type {(state: State, player: string) => boolean} nobody may if the server has no admin */
export const mayReport = ({ you }, player) => hasAdmin && player !== you && !isAdmin(player) && !isAdmin(you);

/** @type {(context: RoomContext, person: {id: string, name: string}) => void} */
export const reportName = (context, { id, name }) =>
  askToReport("name", t("report.detail"), {
    text: name,
    send: () => context.act({ type: "report", player: id }),
  });

/**
 * The button that reports a line of chat.
 *
 * @param {RoomContext} context
 * @param {{player: string, text: string, at: number}} line
 */
export const reportButton = (context, { player, text, at }) =>
  mayReport(context.state, player) &&
  flagButton("line", t("report.detail"), {
    text,
    send: () => context.act({ type: "report", player, at }),
  });

/** @typedef {{text: string, send: () => Promise<boolean>}} Subject */

/** @type {(what: "name" | "line", detail: string, subject: Subject) => HTMLElement} */
export function flagButton(what, detail, subject) {
  const el = iconButton("flag", t(`report.${what}`), () => askToReport(what, detail, subject));
  el.classList.add("report");
  return el;
}

/** @type {(what: "name" | "line", detail: string, subject: Subject) => void} */
function askToReport(what, detail, { text, send }) {
  confirmFirst(
    { question: phrase(`report.${what}.question`, { text }), detail, action: t("report.action") },
    async () => (await send()) && toast(t("report.sent")),
  );
}
