/** @import {Replay, Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { t } from "../ui/language.js";
import { fetchReplay } from "../net/replays.js";
import { urlOf } from "../net/urls.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { glyph } from "../ui/glyphs.js";
import { openShare } from "../page/share.js";
import { challengeIn } from "../modes/solo/challenge/challenge.js";
import { story } from "./story.js";

export const replayDays = Number(document.documentElement.dataset.replayDays);

/** @type {(room: Room, now: number) => boolean} */
export const isTodaysBoard = ({ daily, day }, now) =>
  (daily ?? day) === new Date(now).toISOString().slice(0, 10);

/** @type {(id: string, inNewTab?: boolean) => HTMLElement} */
export const watchLink = (id, inNewTab = false) =>
  h(
    "a",
    { class: "button secondary", href: urlOf(`replay/${id}`), target: inNewTab && "_blank" },
    glyph("play"),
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

  // Among others it opens in a tab of its own, so that the seat is kept.
  const watch = watchLink(id, room.mode !== "solo");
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
    fill(links, watch, dareButton(context, reply.value));
  }
  load();

  return h(
    "section",
    { class: "card recap" },
    links,
    h(
      "div",
      { class: "recap-body" },
      h("h2", {}, room.coop ? t("recap.level", { level: room.coop.level }) : t("recap.title")),
      body,
      h("p", { class: "footnote" }, t("replay.kept", { count: replayDays })),
    ),
  );
}

/** @type {(context: RoomContext, replay: Replay) => HTMLElement | null} */
function dareButton(context, replay) {
  const { room, you } = context.state;
  const challenge = challengeIn(replay, you);
  if (!challenge) return null;
  const { by, time, query } = challenge;
  const whose = by.some(({ player }) => player === you) ? (by.length > 1 ? "ours" : "mine") : "this";
  const title = t(`beat.${whose}`);
  return button("secondary", [icon("share"), title], () =>
    openShare({
      title,
      about: t("beat.about"),
      warning: isTodaysBoard(room, context.seat.now()) && t("spoiler.share"),
      text: t(whose === "mine" ? "beat.myMessage" : "beat.message", { time: formatTenths(time) }),
      path: `beat/${room.replay}${query}`,
      // Solo never asks for a name, so this may be the first sight of the suggested one.
      from: room.mode === "solo" ? by[0].name : undefined,
      code: room.code,
    }),
  );
}
