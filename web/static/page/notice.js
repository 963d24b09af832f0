// The admin's notice, over whichever page is open.

import { request } from "../net/api.js";
import { hasAdmin } from "../net/urls.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import "./notice.css";

const POLL_MS = 15_000;

const slot = h("div", { class: "server-notice", role: "status" });
let heardAt = Number.NEGATIVE_INFINITY;

const draw = onChange((/** @type {string} */ text) =>
  fill(slot, text && [h("p", { dir: "auto" }, text), iconButton("close", t("close"), () => fill(slot))]),
);

/** Shows a notice until it is closed, or with no text takes it down. */
export function showNotice(text = "") {
  heardAt = performance.now();
  draw(text);
}

/** Asks for the notice now and then, unless a socket's pongs are bringing it. */
export function followNotice() {
  if (!hasAdmin) return;
  document.body.prepend(slot);
  async function ask() {
    if (document.hidden || performance.now() - heardAt < POLL_MS / 2) return;
    /** @type {import("../net/api.js").Reply<{notice: string}>} */
    const reply = await request("GET", "api/notice");
    if (reply.ok) showNotice(reply.value.notice);
  }
  ask();
  setInterval(ask, POLL_MS);
  document.addEventListener("visibilitychange", ask);
}
