/** @import {RoomContext} from "../../room/context.js" */
/** @import {Venue} from "./table.js" */

import { createRoom } from "../../net/api.js";
import { showOpening, showTrouble } from "../../page/trouble.js";
import { recall, remember } from "../../player/memory.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { keepTime } from "./best-times.js";
import { bigTime } from "./ending.js";
import { joinSolo } from "./join.js";
import { openNewGame, preferredDeal } from "./new-game.js";

/** @type {Venue} */
const SOLO = { deals: true, again: "start", ending };

/**
 * A browser has one solo room, and deals every game in it.
 *
 * @param {AbortSignal} signal
 */
export function openSolo(signal) {
  async function makeRoom() {
    showOpening();
    const reply = await createRoom({ mode: "solo", countdown: 0, ...preferredDeal() });
    if (signal.aborted) return;
    if (!reply.ok) return showTrouble(reply, makeRoom);
    remember("soloRoom", reply.value.code);
    joinSolo(reply.value.code, SOLO, signal, (why) => showTrouble(why, makeRoom));
  }

  const code = recall("soloRoom");
  if (typeof code === "string") joinSolo(code, SOLO, signal, makeRoom);
  else makeRoom();
}

/** @param {RoomContext} context */
function ending(context) {
  const { room } = context.state;
  const { best, isRecord } = keepTime(room);
  const standing = isRecord
    ? h(
        "p",
        { class: "bests" },
        icon("flame"),
        h("strong", {}, t(room.assisted ? "solo.assistedRecord" : "best.title")),
      )
    : best &&
      h(
        "p",
        { class: "muted" },
        t(room.assisted ? "solo.assistedBest" : "solo.best", { time: formatTenths(best) }),
      );
  return {
    top: [h("h1", {}, t("result.cleared")), ...bigTime(room, true), standing],
    actions: [
      button("secondary", [icon("sliders"), t("solo.change")], () => openNewGame(context)),
      button("primary", t("solo.newGame"), () => context.act({ type: "start" })),
    ],
  };
}
