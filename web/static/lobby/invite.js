/** @import {RoomContext} from "../room/context.js" */
import { isHost, isWatching } from "../game/reducer.js";
import { fetchInvite } from "../net/api.js";
import { navigate, roomUrl, screenUrl } from "../net/urls.js";
import { qrCode } from "../page/qr.js";
import { tabSeat } from "../player/identity.js";
import { icon } from "../ui/art.js";
import { copy } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import "./invite.css";

/**
 * Opens every way into the room.
 *
 * @param {RoomContext} outer
 */
export function inviteButton(outer) {
  const el = button("secondary", [icon("link"), t("invite.action")], () => {
    const context = outer.child();
    const others = h("div", { class: "choices" }, bigScreenButton(context), lockButton(context));
    const panel = invitePanel(context, { sent: () => sheet.close() });
    const sheet = openSheet(t("invite.title"), panel, others);
    sheet.classList.add("invite-sheet");
    sheet.addEventListener("close", () => context.end());
  });
  el.classList.add("invite-button");
  return el;
}

/**
 * @param {RoomContext} context
 * @param {{title?: string, sent?: () => void}} [options] `sent` hears that the link was copied or shared
 */
export function invitePanel(context, { title = t("invite.title"), sent = () => {} } = {}) {
  const { code } = context.state.room;
  const picture = h("div", { class: "qr" });
  const reach = h("p", { class: "reach muted" });
  const link = h("input", {
    class: "link",
    readonly: true,
    value: roomUrl(code),
    "aria-label": t("invite.link"),
    onfocus: () => link.select(),
  });

  // Until the server says which address friends can reach, this page's own stands in.
  let known = false;
  async function load() {
    const reply = await fetchInvite(code);
    if (!reply.ok) return;
    known = true;
    link.value = reply.value.url;
    fill(picture, qrCode(reply.value));
    fill(reach, t(`invite.reach.${reply.value.reach}`));
  }
  load();
  context.react((action) => action.type === "state" && !known && load());

  return h(
    "section",
    { class: "card invite" },
    h("h2", {}, title),
    picture,
    h(
      "p",
      { class: "room-code" },
      h("span", { class: "label" }, t("invite.code")),
      h("strong", { translate: "no" }, code),
    ),
    h("div", { class: "choices" }, copyButton(link, sent), "share" in navigator && shareButton(link, sent)),
    link,
    reach,
  );
}

/**
 * Turns this tab into the big screen. It stays who it is, and so a host keeps their Start button.
 *
 * @param {RoomContext} context
 */
export const showOnBigScreen = (context) =>
  navigate(screenUrl(context.state.room.code), { seat: tabSeat(), hadSeat: !isWatching(context.state) });

/** @param {RoomContext} context */
export const bigScreenButton = (context) =>
  button("quiet", [icon("screen"), t("screen.title")], () => showOnBigScreen(context));

/** @param {RoomContext} context */
export function lockButton(context) {
  const el = button("quiet", null, () => context.act({ type: "lock", locked: !context.state.room.locked }));
  const draw = onChange((/** @type {boolean} */ locked, /** @type {boolean} */ hosting) => {
    fill(el, icon(locked ? "locked" : "unlocked"), t(locked ? "players.locked" : "players.lock"));
    el.setAttribute("aria-pressed", String(locked));
    el.hidden = !hosting;
  });
  context.watch((state) => draw(state.room.locked, isHost(state)));
  return el;
}

/** @type {(link: HTMLInputElement, sent: () => void) => HTMLElement} */
function copyButton(link, sent) {
  const el = button("secondary", [icon("link"), t("invite.copy")], async () => {
    if (!(await copy(link))) return toast(t("invite.copyByHand"));
    el.focus();
    toast(t("invite.paste"));
    sent();
  });
  return el;
}

/** @type {typeof copyButton} */
function shareButton(link, sent) {
  // It rejects when the player closes the share sheet, which is no failure.
  const share = () => navigator.share({ text: t("invite.message"), url: link.value }).then(sent, () => {});
  const el = button("secondary", icon("share"), share);
  el.setAttribute("aria-label", t("invite.share"));
  el.classList.add("square");
  return el;
}
