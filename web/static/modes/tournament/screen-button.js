/** @import {RoomContext} from "../../room/context.js" */
import { showOnBigScreen } from "../../lobby/invite.js";
import { fetchInvite } from "../../net/api.js";
import { copier, messageField } from "../../page/share.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { openSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { forHost } from "./hosting.js";

const onPhone = matchMedia("(max-width: 639px), (max-height: 519px)");

/**
 * Makes this the big screen. A phone is no use as one, and gives the link for another device.
 *
 * @param {RoomContext} context
 */
export function screenButton(context) {
  const open = () => (onPhone.matches ? offerLink(context.state.room.code) : showOnBigScreen(context));
  return forHost(context, button("secondary", [icon("screen"), t("screen.title")], open));
}

/** @param {string} code */
async function offerLink(code) {
  const reply = await fetchInvite(code);
  if (!reply.ok) return toast(explain(reply));
  const link = messageField(2);
  link.value = `${reply.value.url}/screen`;
  const lead = h("p", { class: "muted" }, t("tournament.screenLink"));
  openSheet(t("screen.title"), lead, link, copier("primary", t("invite.copy"), link));
}
