/** @import {Replay} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
import { fetchReplay } from "../net/replays.js";
import { backoff } from "../net/socket.js";
import { urlOf } from "../net/urls.js";
import { allModes, roundMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import "./recap.css";

export const replayDays = Number(document.documentElement.dataset.replayDays);

/** @type {(id: string, inNewTab?: boolean) => HTMLElement} */
export const watchLink = (id, inNewTab = false) =>
  h(
    "a",
    { class: "button secondary", href: urlOf(`replay/${id}`), target: inNewTab && "_blank" },
    icon("play"),
    t("replay.watch"),
  );

/**
 * The replay of the round that has just ended, if it has one. It waits out a lost connection.
 *
 * @param {RoomContext} context
 */
export async function latestReplay({ state: { room }, signal }) {
  for (let failures = 0; room.replay && !signal.aborted; failures++) {
    const reply = await fetchReplay(room.replay);
    if (reply.ok) return reply.value;
    if (reply.reason !== "offline" && reply.reason !== "unavailable") return;
    await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
  }
}

/**
 * A result's buttons that lead to its replay, or need it.
 *
 * @param {RoomContext} context
 * @param {Promise<Replay | undefined>} fetched
 * @param {Child} [first] goes before them
 */
export function recapButtons(context, fetched, first) {
  const { room } = context.state;
  // In a room that others can join it opens in a tab of its own, so that the seat is kept.
  const watch = room.replay && watchLink(room.replay, !roundMode(room).pathFor);
  const el = h("div", { class: "choices recap-buttons" }, first, watch);
  fetched.then((replay) => {
    if (replay && !context.signal.aborted)
      el.append(...allModes.flatMap((mode) => mode.recapButton?.(context, replay) ?? []));
  });
  return el;
}
