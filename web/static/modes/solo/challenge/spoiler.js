// A replay of today's board gives its deal away to those who have yet to play it.

/** @import {Room} from "../../../game/protocol.js" */
/** @import {Challenge} from "../../../net/challenges.js" */
/** @import {Mode} from "../../../room/mode.js" */
/** @import {Screen} from "../../../ui/screen.js" */
import { fetchTable, pageOf } from "../../../net/challenges.js";
import { fetchNews } from "../../../net/me.js";
import { navigate, urlOf } from "../../../net/urls.js";
import { noticePage } from "../../../page/masthead.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/language.js";

/** @type {(room: Room, now: number) => string | undefined} */
export const shareWarning = ({ daily, day, dayEndsAt }, now) => {
  const today = dayEndsAt ? now < dayEndsAt : (daily ?? day) === new Date(now).toISOString().slice(0, 10);
  return today ? t("spoiler.share") : undefined;
};

/** @type {Mode["replayGate"]} */
export const replayGate = ({ room }, proceed) =>
  spoilerGate(room.challenge ?? room.daily ?? room.day, proceed);

/** @type {(id: string | undefined, proceed: () => void) => Promise<Screen | undefined>} by the challenge's id */
export async function spoilerGate(id, proceed) {
  const spoiled = id && !history.state?.warned && (await stillToPlay(id));
  return spoiled ? () => spoilerPage(spoiled, proceed) : undefined;
}

/** @type {(id: string) => Promise<Challenge | undefined>} if it is one of today's boards, and I have no time on it */
async function stillToPlay(id) {
  if (/^\d+-/.test(id)) {
    const today = await fetchTable({});
    return !today.ok || (today.value.day === id && !today.value.you?.time) ? {} : undefined;
  }
  const news = id.includes("-") ? await fetchNews() : undefined;
  if (!news?.ok || news.value.entries.some((entry) => entry.id === id)) return;
  const club = news.value.clubs.find(({ today }) => today === id);
  return club && { club: club.code };
}

/** @type {(board: Challenge, proceed: () => void) => HTMLElement} */
function spoilerPage(board, proceed) {
  return noticePage(
    ["moon", "star"],
    t("spoiler.title"),
    h("p", { class: "muted" }, t("spoiler.detail")),
    button("primary", t("spoiler.play"), () => navigate(urlOf(pageOf(board)))),
    button("secondary", t("spoiler.anyway"), () => {
      history.replaceState({ ...history.state, warned: true }, "");
      proceed();
    }),
  );
}
