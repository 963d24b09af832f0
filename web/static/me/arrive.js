// Opening the link that makes this browser its player.

/** @import {Profile} from "../net/protocol.js" */
import { lookUpPlayer, sync } from "../net/me.js";
import { navigate, urlOf } from "../net/urls.js";
import { masthead, noticePage } from "../page/masthead.js";
import { homeButton, showOpening, showTrouble } from "../page/trouble.js";
import { browserIdentity } from "../player/identity.js";
import { remember } from "../player/memory.js";
import { become } from "../player/profile.js";
import { icon } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { toast } from "../ui/toast.js";
import { openTravel } from "./travel.js";

/** A chat app may have stuck more text to the link's end. */
const TOKEN = /^(p[\w-]{16}\.)?[0-9a-f]{32}/;

/** @type {(secret: string, signal: AbortSignal) => Promise<void>} */
export async function arrive(secret, signal) {
  const token = TOKEN.exec(secret)?.[0];
  const reply = token ? await lookUpPlayer(token) : undefined;
  if (signal.aborted) return;
  if (reply && !reply.ok && reply.reason !== "signed_out")
    return showTrouble(reply, () => arrive(secret, signal));
  if (!token || !reply?.ok || !reply.value.name) {
    const why = reply && !reply.ok && !reply.cause ? "travel.signedOut" : "travel.unknown";
    return show(() =>
      noticePage(["key"], t("travel.dead"), h("p", { class: "muted" }, t(why)), homeButton()),
    );
  }
  const player = reply.value;
  const proceed = async () => {
    showOpening();
    const own = browserIdentity();
    const saved = own.name ? await sync() : undefined; // so that their own link brings back all that they had here
    if (saved && !saved.ok && own.id !== player.id) return showTrouble(saved, proceed);
    // After a sign-out elsewhere, this browser may be the same player with the old token.
    if (own.id === player.id) remember("identity", { ...browserIdentity(), token });
    else become(token);
    remember("linkSaved", true);
    const arrived = await sync();
    if (!arrived.ok) return showTrouble(arrived, proceed);
    navigate(urlOf(""));
    toast(phrase("travel.welcome", { name: player.name ?? "" }));
  };
  show(() => question(player, proceed));
}

/** @type {(player: Profile, proceed: () => void) => HTMLElement} */
function question({ id, name = "", avatar }, proceed) {
  const own = browserIdentity();
  const already = own.id === id;
  const other = own.name && !already;
  return h(
    "div",
    { class: "page asking" },
    masthead(),
    h(
      "main",
      { class: "card notice" },
      h("div", { class: "fan traveller" }, portrait({ avatar, badge: 0 }, "ready")),
      h("h1", {}, phrase(already ? "travel.already" : "travel.question", { name })),
      h("p", { class: "muted" }, t(already ? "travel.alreadyDetail" : "travel.brings")),
      h("p", { class: "warning" }, icon("locked"), t("travel.onlyOwn")),
      other && h("p", {}, phrase("travel.replaces", { name: own.name })),
      button("primary", h("span", {}, phrase("travel.accept", { name })), proceed),
      other && button("secondary", t("travel.saveTheirs"), () => openTravel()),
      already && button("secondary", t("travel.title"), () => openTravel()),
      !already && button("quiet", t("cancel"), () => navigate(urlOf(""))),
    ),
  );
}
