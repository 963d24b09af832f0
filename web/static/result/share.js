/** @import {Invite} from "../net/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Award} from "./awards.js" */
import { fetchInvite } from "../net/api.js";
import { copier, messageField } from "../page/share.js";
import { icon } from "../ui/art.js";
import { button, enable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";
import { featOf, headlineOf } from "./outcome.js";

/**
 * Makes a picture of the result, to send with the room's link.
 *
 * @param {RoomContext} context
 * @param {{awarded?: Promise<Map<string, Award>>, feat?: typeof featOf}} about what to say of each player
 */
export function shareButton(context, { awarded, feat = featOf }) {
  const { room, you } = context.state;
  async function share() {
    const reply = await fetchInvite(room.code);
    if (!reply.ok) return toast(explain(reply));
    const headline = headlineOf(room);
    const { drawPoster } = await import("./poster.js");
    const canvas = await drawPoster({ room, you, headline, feat, awards: await awarded }, reply.value);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    const file = new File([png], `lianlian-${room.code}-${room.round}.png`, { type: "image/png" });
    // WeChat saves a picture on a long press only if its address holds the data.
    if (!context.signal.aborted) openPoster({ file, src: canvas.toDataURL(), headline }, reply.value);
  }
  const el = button("secondary", [icon("share"), t("invite.share")], () => {
    enable(el, false);
    share()
      .catch(() => toast(explain("not_loaded")))
      .finally(() => enable(el, true));
  });
  return el;
}

/** @type {(poster: {file: File, src: string, headline: string}, invite: Invite) => void} */
function openPoster({ file, src, headline }, invite) {
  const text = `${headline}\n${t("invite.message")}\n${invite.url}`;
  const message = messageField(4);
  message.value = text;
  // It rejects when the player closes the share sheet, which is no failure.
  const send = () => navigator.share({ files: [file], text }).catch(() => {});
  openSheet(
    t("result.share"),
    h("img", { class: "poster", src, alt: headline }),
    message,
    invite.reach !== "public" && h("p", { class: "footnote" }, t(`invite.reach.${invite.reach}`)),
    h(
      "div",
      { class: "choices" },
      copier("secondary", t("invite.copy"), message),
      navigator.canShare?.({ files: [file] })
        ? button("primary", [icon("share"), t("invite.share")], send)
        : h("a", { class: "button primary", href: src, download: file.name }, t("result.save")),
    ),
  ).classList.add("poster-sheet");
}
