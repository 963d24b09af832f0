// How this browser's solo game and its daily board stand, as notes on the buttons that lead to them.

import { isRunningIn } from "./daily/day.js";
import { t } from "../../ui/language.js";
import { fetchRoom } from "../../net/api.js";
import { fetchDaily } from "../../net/replays.js";
import { browserIdentity } from "../../player/identity.js";
import { recall } from "../../player/memory.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";

/** @param {HTMLElement} button */
export async function noteSolo(button) {
  const code = recall("soloRoom");
  const reply = typeof code === "string" ? await fetchRoom(code) : null;
  if (!reply?.ok) return;
  const { phase, pairs, players, undos } = reply.value;
  if (phase === "playing" && undos)
    note(button, "solo", t("race.pairsLeft", { count: pairs - players[0].score }));
}

/** @param {HTMLElement} button */
export async function noteDaily(button) {
  const { name, token } = browserIdentity();
  // Nobody has played it without a name.
  const reply = name ? await fetchDaily(token) : null;
  if (!reply?.ok || !reply.value.you) return;
  const { time, code, streak, yesterday } = reply.value.you;
  if (time) return note(button, "daily", t("best.time", { time: formatTenths(time) }), true);
  if (await isRunningIn(code)) note(button, "daily", t("daily.running"));
  else if (await isRunningIn(yesterday)) note(button, "daily", t("daily.finishYesterday"));
  else if (streak) note(button, "daily", t("daily.keep"));
}

/**
 * A note comes late, so it fits inside its button, and nothing moves under a finger.
 *
 * @type {(button: HTMLElement, game: string, text: string, done?: boolean) => void}
 */
function note(button, game, text, done) {
  const id = `${game}-note`;
  button.append(h("span", { id, class: done ? "note done" : "note", "aria-hidden": "true" }, text));
  button.setAttribute("aria-describedby", id);
}
