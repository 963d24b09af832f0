// A replay of today's board gives its deal away to those who have yet to play it.

/** @import {Replay, Room} from "../../../game/protocol.js" */
/** @import {Mode} from "../../../room/mode.js" */
import { navigate, urlOf } from "../../../net/urls.js";
import { noticePage } from "../../../page/masthead.js";
import { browserIdentity } from "../../../player/identity.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/language.js";
import { fetchDaily } from "./api.js";

/** @type {(room: Room, now: number) => string | undefined} */
export const shareWarning = ({ daily, day, dayEndsAt }, now) => {
  const today = dayEndsAt ? now < dayEndsAt : (daily ?? day) === new Date(now).toISOString().slice(0, 10);
  return today ? t("spoiler.share") : undefined;
};

/** @type {Mode["replayGate"]} */
export const replayGate = async (replay, proceed) =>
  !history.state?.warned && (await wouldSpoil(replay)) ? () => spoilerPage(proceed) : undefined;

/** @param {Replay} replay */
async function wouldSpoil({ room }) {
  const day = room.daily ?? room.day;
  if (!day) return false;
  const today = await fetchDaily(browserIdentity().token);
  return !today.ok || (today.value.day === day && !today.value.you?.time);
}

/** @param {() => void} proceed */
function spoilerPage(proceed) {
  return noticePage(
    ["moon", "star"],
    t("spoiler.title"),
    h("p", { class: "muted" }, t("spoiler.detail")),
    button("primary", t("spoiler.play"), () => navigate(urlOf("daily"))),
    button("secondary", t("spoiler.anyway"), () => {
      history.replaceState({ ...history.state, warned: true }, "");
      proceed();
    }),
  );
}
