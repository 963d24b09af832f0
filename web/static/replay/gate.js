// What stands between a link and its replay: it may be gone, be unreadable, or give away today's board.

/** @import {Replay} from "../game/protocol.js" */
import { t } from "../ui/language.js";
import { fetchDaily, fetchReplay } from "../net/replays.js";
import { homeButton, showOpening, showTrouble } from "../page/trouble.js";
import { browserIdentity } from "../player/identity.js";
import { navigate, urlOf } from "../net/urls.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { show } from "../ui/screen.js";
import { noticePage } from "../page/masthead.js";
import { replayDays } from "../recap/recap.js";

/** @param {string} text */
const detail = (text) => h("p", { class: "muted" }, text);

export const soloButton = () => button("primary", t("replay.playSolo"), () => navigate(urlOf("solo")));

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(replay: Replay) => void} use
 */
export async function withReplay(id, signal, use) {
  showOpening();
  const reply = await fetchReplay(id);
  const spoils = reply.ok && !history.state?.warned && (await wouldSpoil(reply.value));
  if (signal.aborted) return;
  if (reply.ok) return spoils ? show(() => spoilerPage(() => use(reply.value))) : use(reply.value);

  if (reply.reason === "no_replay") {
    show(() =>
      noticePage(
        ["cactus"],
        t("replay.gone"),
        detail(t("replay.goneDetail", { count: replayDays })),
        soloButton(),
        homeButton(),
      ),
    );
  } else if (reply.reason === "unknown_format") {
    const reload = () => button("primary", t("replay.reload"), () => location.reload());
    show(() =>
      noticePage(["rocket"], t("replay.newer"), detail(t("replay.newerDetail")), reload(), homeButton()),
    );
  } else showTrouble(reply.reason, () => withReplay(id, signal, use));
}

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
    detail(t("spoiler.detail")),
    button("primary", t("spoiler.play"), () => navigate(urlOf("daily"))),
    button("secondary", t("spoiler.anyway"), () => {
      history.replaceState({ ...history.state, warned: true }, "");
      proceed();
    }),
  );
}
