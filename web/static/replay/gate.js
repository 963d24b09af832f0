// What stands between a link and its replay: it may be gone, be unreadable, or be held back by its mode.

/** @import {Replay} from "../game/protocol.js" */
import { fetchReplay } from "../net/replays.js";
import { noticePage } from "../page/masthead.js";
import { homeButton, showOpening, showTrouble } from "../page/trouble.js";
import { replayDays } from "../recap/recap.js";
import { allModes, roundMode } from "../room/mode.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { show } from "../ui/screen.js";

/** @param {string} text */
const detail = (text) => h("p", { class: "muted" }, text);

export const replayGonePage = () =>
  noticePage(
    ["cactus"],
    t("replay.gone"),
    detail(t("replay.goneDetail", { count: replayDays })),
    ...allModes.map((mode) => mode.playInstead?.()),
    homeButton(),
  );

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(replay: Replay) => void} use
 */
export async function withReplay(id, signal, use) {
  showOpening();
  const reply = await fetchReplay(id);
  const gate =
    reply.ok && (await roundMode(reply.value.room).replayGate?.(reply.value, () => use(reply.value)));
  if (signal.aborted) return;
  if (reply.ok) return gate ? show(gate) : use(reply.value);

  if (reply.reason === "no_replay") show(replayGonePage);
  else if (reply.reason === "unknown_format") {
    const reload = () => button("primary", t("replay.reload"), () => location.reload());
    show(() =>
      noticePage(["rocket"], t("replay.newer"), detail(t("replay.newerDetail")), reload(), homeButton()),
    );
  } else showTrouble(reply, () => withReplay(id, signal, use));
}
