// The link that makes another browser me.

import { fetchTravelLink, sync } from "../net/me.js";
import { qrCode } from "../page/qr.js";
import { remember } from "../player/memory.js";
import { icon } from "../ui/art.js";
import { copy } from "../ui/clipboard.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";

/** @param {string} [lead] goes before the rest */
export async function openTravel(lead = t("travel.lead")) {
  const [synced, reply] = await Promise.all([sync(), fetchTravelLink()]);
  if (!reply.ok) return toast(explain(reply));
  const invite = reply.value;
  const saved = () => remember("linkSaved", true);

  const link = h("input", {
    class: "field",
    readonly: true,
    value: invite.url,
    "aria-label": t("travel.link"),
    onfocus: () => link.select(),
    oncopy: saved,
  });
  const copier = button("primary", [icon("link"), t("invite.copy")], async () => {
    const copied = await copy(link);
    if (copied) copier.focus();
    if (copied) saved();
    fill(copier, copied ? [icon("check"), t("invite.copied")] : t("share.byHand"));
  });
  // It rejects when the player closes the share sheet, which is no failure.
  const share = () => navigator.share({ url: invite.url }).then(saved, () => {});
  const reveal = button("secondary", [icon("eye"), t("travel.showCode")], () => {
    const code = h("div", { class: "qr secret-code", tabindex: -1 }, qrCode(invite));
    reveal.replaceWith(code);
    code.focus();
    code.scrollIntoView({ block: "center" });
  });
  openSheet(
    t("travel.title"),
    h("p", {}, lead),
    h("p", { class: "warning" }, icon("locked"), t("travel.secret")),
    !synced.ok && h("p", { class: "problem" }, t("travel.unsaved"), " ", explain(synced)),
    link,
    h(
      "div",
      { class: "choices" },
      "share" in navigator && button("secondary", [icon("share"), t("travel.send")], share),
      copier,
    ),
    reveal,
    invite.reach !== "public" && h("p", { class: "footnote" }, t(`invite.reach.${invite.reach}`)),
  );
}
