// The home page's cards for the daily board and a solo game.

/** @import {HomeCard} from "../../page/home-card.js" */
import { lessonFirst } from "../../help/open.js";
import { fetchRoom } from "../../net/api.js";
import { fetchTable } from "../../net/challenges.js";
import { navigate, urlOf } from "../../net/urls.js";
import { homeCard } from "../../page/home-card.js";
import { browserIdentity } from "../../player/identity.js";
import { recall } from "../../player/memory.js";
import { button } from "../../ui/controls.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { bestTimes, sameDeal } from "./best-times.js";
import teacup from "./card.svg";
import { isRunningIn } from "./challenge/running.js";
import calendar from "./daily/card.svg";
import { preferredDeal } from "./new-game.js";

/** @param {AbortSignal} signal */
export function homeCards(signal) {
  const daily = homeCard({ place: 1, picture: calendar, tint: "sun", title: t("daily.card") }, () =>
    navigate(urlOf("daily")),
  );
  const solo = homeCard({ place: 3, picture: teacup, tint: "mint", title: t("mode.solo") }, () =>
    lessonFirst("solo", signal),
  );
  noteDaily(daily);
  noteSolo(solo);
  return [daily, solo];
}

export const soloButton = () => button("primary", t("replay.playSolo"), () => navigate(urlOf("solo")));

/** @param {HomeCard} card */
async function noteSolo(card) {
  card.note(t("solo.pitch"));
  const best = bestTimes(recall("soloBests")).find((other) => sameDeal(other, preferredDeal()));
  const time = best?.unassisted ?? best?.assisted;
  if (time) {
    const figure = formatTenths(time);
    card.medal("trophy", figure, t(best?.unassisted ? "solo.best" : "solo.assistedBest", { time: figure }));
  }

  const code = recall("soloRoom");
  const reply = typeof code === "string" ? await fetchRoom(code) : null;
  if (!reply?.ok) return;
  const { phase, pairs, players, undos } = reply.value;
  if (phase === "playing" && undos) card.note(t("solo.continue", { count: pairs - players[0].score }));
}

/** @param {HomeCard} card */
async function noteDaily(card) {
  card.note(t("daily.pitch"));
  // Nobody has played it without a name.
  const reply = browserIdentity().name ? await fetchTable({}) : null;
  if (!reply?.ok || !reply.value.you) return;
  const { time, rank, code, streak, yesterday } = reply.value.you;
  if (streak) card.medal("flame", streak, t("daily.days", { count: streak }));
  if (time) {
    const placing = rank ? `\n${t("daily.place", { rank, of: reply.value.finishers })}` : "";
    card.note(t("daily.done", { time: formatTenths(time) }) + placing);
  } else if (await isRunningIn(code)) card.note(t("daily.running"));
  else if (await isRunningIn(yesterday)) card.note(t("daily.finishYesterday"));
  else if (streak) card.note(t("daily.keep"));
}
