/** @import {RoomContext} from "../room/context.js" */

import { fetchReplay } from "../net/replays.js";
import { urlOf } from "../net/urls.js";
import { allModes, roundMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { story } from "./story.js";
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
 * The part of a result page that comes from the round's replay.
 *
 * @param {RoomContext} context
 */
export function recapOf(context) {
  const { room, you } = context.state;
  const id = room.replay;
  if (!id) return null;

  // In a room that others can join it opens in a tab of its own, so that the seat is kept.
  const watch = watchLink(id, !roundMode(room).pathFor);
  const links = h("div", { class: "choices" }, watch);
  const body = h("div", { class: "story-slot" });

  async function load() {
    const reply = await fetchReplay(id ?? "");
    if (!reply.ok)
      return fill(
        body,
        h("p", { class: "muted" }, t("recap.missing")),
        button("quiet", t("deadEnd.retry"), load),
      );
    fill(body, story(reply.value, you));
    fill(
      links,
      watch,
      allModes.map((mode) => mode.recapButton?.(context, reply.value)),
    );
  }
  load();

  return h(
    "section",
    { class: "card recap" },
    links,
    h(
      "div",
      { class: "recap-body" },
      h("h2", {}, roundMode(room).recapTitle?.(room) ?? t("recap.title")),
      body,
      h("p", { class: "footnote" }, t("replay.kept", { count: replayDays })),
    ),
  );
}
