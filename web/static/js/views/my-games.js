// How this browser's solo game and its daily board stand, as notes on the buttons that lead to them.

import { t } from "../language/language.js";
import { fetchRoom } from "../net/api.js";
import { fetchDaily } from "../net/records.js";
import { browserIdentity } from "../player/identity.js";
import { recall } from "../player/memory.js";
import { h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";

/** @param {HTMLElement} button */
export async function noteSolo(button) {
  const code = recall("soloRoom");
  const reply = typeof code === "string" ? await fetchRoom(code) : null;
  if (!reply?.ok) return;
  const { phase, pairs, players, undos } = reply.value;
  if (phase === "playing" && undos)
    pin(button, "solo", "hot", t("race.pairsLeft", { count: pairs - players[0].score }));
}

/** @param {HTMLElement} button */
export async function noteDaily(button) {
  const { name, token } = browserIdentity();
  // Nobody has played it without a name.
  const reply = name ? await fetchDaily(token) : null;
  if (!reply?.ok || !reply.value.you) return;
  const { time, code, streak } = reply.value.you;
  if (time) return pin(button, "daily", "ready", t("best.time", { time: formatTenths(time) }));
  const room = code ? await fetchRoom(code) : null;
  if (room?.ok && room.value.phase === "playing") pin(button, "daily", "hot", t("daily.running"));
  else if (streak) pin(button, "daily", "host", t("daily.keep"));
}

/**
 * A note comes late, so it lies over its button's edge and moves nothing.
 *
 * @type {(button: HTMLElement, game: string, look: string, text: string) => void}
 */
function pin(button, game, look, text) {
  const id = `${game}-note`;
  button.append(h("span", { id, class: `tag pinned ${look}`, "aria-hidden": "true" }, text));
  button.setAttribute("aria-describedby", id);
}
