// The home page's buttons for a solo game and the daily board, each with a note on how this browser's stands.

import { openLesson } from "../../help/lesson.js";
import { isNewcomer } from "../../help/open.js";
import { fetchRoom } from "../../net/api.js";
import { navigate, urlOf } from "../../net/urls.js";
import { browserIdentity } from "../../player/identity.js";
import { recall } from "../../player/memory.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { fetchDaily } from "./daily/api.js";
import { isRunningIn } from "./daily/day.js";
import "./cards.css";

/** @param {AbortSignal} signal */
export function homeCards(signal) {
  const solo = button("secondary", [icon("person"), t("mode.solo")], async () => {
    if (isNewcomer()) await openLesson();
    if (!signal.aborted) navigate(urlOf("solo"));
  });
  const daily = button("secondary", [icon("calendar"), t("daily.title")], () => navigate(urlOf("daily")));
  noteSolo(solo);
  noteDaily(daily);
  return [solo, daily];
}

export const soloButton = () => button("primary", t("replay.playSolo"), () => navigate(urlOf("solo")));

/** @param {HTMLElement} button */
async function noteSolo(button) {
  const code = recall("soloRoom");
  const reply = typeof code === "string" ? await fetchRoom(code) : null;
  if (!reply?.ok) return;
  const { phase, pairs, players, undos } = reply.value;
  if (phase === "playing" && undos)
    note(button, "solo", t("race.pairsLeft", { count: pairs - players[0].score }));
}

/** @param {HTMLElement} button */
async function noteDaily(button) {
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
 * A note appears after a request, so it goes inside its button, where it shifts nothing under a finger.
 *
 * @type {(button: HTMLElement, game: string, text: string, done?: boolean) => void}
 */
function note(button, game, text, done) {
  const id = `${game}-note`;
  button.append(h("span", { id, class: done ? "note done" : "note", "aria-hidden": "true" }, text));
  button.setAttribute("aria-describedby", id);
}
