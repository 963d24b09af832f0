import { fetchInvite } from "../net/api.js";
import { urlOf } from "../net/urls.js";
import { browserIdentity } from "../player/identity.js";
import { remember } from "../player/memory.js";
import { icon } from "../ui/art.js";
import { copy } from "../ui/clipboard.js";
import { button, textField } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { NAME_LIMIT } from "./name-form.js";

/**
 * @typedef {object} Message
 * @property {string} title of the sheet
 * @property {string} text
 * @property {Promise<string>} [fuller] takes the place of the text, once the server has been asked
 * @property {string} path of the link that follows the text
 * @property {string} [code] a room, whose invite says at what address friends can reach this server
 * @property {string} [about]
 * @property {string} [warning]
 * @property {string} [from] the sender's name, which they may change, and the link then carries
 */

/**
 * Shows a message to paste into a chat.
 *
 * @param {Message} message
 */
export async function openShare({ title, text, fuller, path, code, about, warning, from }) {
  const field = messageField(5);
  let link = new URL(urlOf(path));
  let name = from;
  function compose() {
    // Chat apps may stick more text to the end of a link. With "end" last, that text can't become part of the name.
    for (const [key, value] of Object.entries({ name, end: "1" })) {
      if (name && name !== from) link.searchParams.set(key, String(value));
      else link.searchParams.delete(key);
    }
    field.value = `${text}\n${link}`;
  }
  compose();
  fuller?.then((whole) => {
    text = whole;
    compose();
  });
  const signature = textField(NAME_LIMIT, {
    value: from,
    autocomplete: "nickname",
    oninput: () => {
      name = signature.value.trim();
      if (name) remember("identity", { ...browserIdentity(), name });
      compose();
    },
  });
  // It rejects when the player closes the share sheet, which is no failure.
  const share = () => navigator.share({ text: field.value }).catch(() => {});
  const reach = h("p", { class: "footnote", hidden: true });
  openSheet(
    title,
    about && h("p", { class: "muted" }, about),
    warning && h("p", { class: "warning" }, icon("eye"), warning),
    from && h("label", {}, h("span", { class: "label" }, t("name.label")), signature),
    field,
    reach,
    h(
      "div",
      { class: "choices" },
      "share" in navigator && button("secondary", [icon("share"), t("invite.share")], share),
      copier("primary", t("share.copy"), field),
    ),
  );

  const reply = code ? await fetchInvite(code) : undefined;
  if (!reply?.ok) return;
  link = new URL(`../${path}`, reply.value.url);
  compose();
  reach.hidden = reply.value.reach === "public";
  fill(reach, t(`invite.reach.${reply.value.reach}`));
}

/** @param {number} rows */
export const messageField = (rows) =>
  h("textarea", { class: "field message-field", readonly: true, rows, "aria-label": t("share.text") });

/** @type {(kind: "primary" | "secondary", label: string, field: HTMLTextAreaElement) => HTMLElement} */
export function copier(kind, label, field) {
  const el = button(kind, [icon("link"), label], async () => {
    const copied = await copy(field);
    if (copied) el.focus();
    fill(el, copied ? [icon("check"), t("invite.copied")] : t("share.byHand"));
  });
  el.setAttribute("aria-live", "polite");
  return el;
}
