// The ways into a challenge, from a round of any mode.

/** @import {Replay} from "../../../game/protocol.js" */
/** @import {RoomContext} from "../../../room/context.js" */
import { navigate, urlOf } from "../../../net/urls.js";
import { openShare } from "../../../page/share.js";
import { addTo } from "../../../player/profile.js";
import { icon } from "../../../ui/art.js";
import { button } from "../../../ui/controls.js";
import { formatTenths } from "../../../ui/duration.js";
import { t } from "../../../ui/language.js";
import { dareIn } from "./dare.js";
import { shareWarning } from "./spoiler.js";

/** @type {(context: RoomContext, replay: Replay) => HTMLElement | null} */
export function dareButton(context, replay) {
  const { room, you } = context.state;
  const dare = dareIn(replay, you);
  if (!dare) return null;
  const { by, time, query } = dare;
  const whose = by.some(({ player }) => player === you) ? (by.length > 1 ? "ours" : "mine") : "this";
  const title = t(`beat.${whose}`);
  return button("secondary", [icon("share"), title], () => {
    // So that my home page tells me who has tried it.
    if (room.replay && whose !== "this") addTo("links", room.replay);
    openShare({
      title,
      about: t("beat.about"),
      warning: shareWarning(room, context.seat.now()),
      text: t(whose === "mine" ? "beat.myMessage" : "beat.message", { time: formatTenths(time) }),
      path: `beat/${room.replay}${query}`,
      // Solo never asks for a name, so the player gets the chance to change the suggested one before sending it.
      from: room.mode === "solo" ? by[0].name : undefined,
      code: room.code,
    });
  });
}

/** @type {(id: string, replay: Replay, followed: () => string) => HTMLElement} */
export function beatButton(id, replay, followed) {
  const el = button("secondary", [icon("flag"), t("beat.this")], () =>
    navigate(urlOf(`beat/${id}${dareIn(replay, followed())?.query}`)),
  );
  el.hidden = !dareIn(replay);
  return el;
}
