/** @import {RoomContext} from "../../room/context.js" */
/** @import {Table} from "../../race/race.js" */
import { quickest, racers } from "../../game/ranking.js";
import { playerOf } from "../../game/room.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { fill, h, setText } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { lazy } from "../../ui/lazy.js";
import { onChange } from "../../ui/redraw.js";

const racetrack = lazy(() => import("../../race/lanes.js"), "lanes");

/** @type {(context: RoomContext, table: Table) => void} */
export function dress(context, { board, strip }) {
  const remark = h("p", { class: "remark", role: "status" });
  const title = h("h1");
  const detail = h("p", { class: "muted" });
  const track = h("section", { class: "track" }, h("div", {}, title, detail));
  const addLanes = onChange(() => context.need(racetrack, ({ lanes }) => detail.after(lanes(context))));
  strip.append(remark);
  board.el.after(track);

  const say = onChange((/** @type {boolean} */ racing, /** @type {string | undefined} */ name) => {
    const words = name ? phrase("sprint.lastCall", { name }) : t("sprint.rule");
    remark.dataset.about = racing && name ? "wait" : "rule";
    fill(remark, racing && h("span", { class: "clipped" }, words));
  });

  context.watch(({ room, you }) => {
    const me = playerOf(room, you);
    const dealt = room.phase !== "countdown";
    const time = racers(room).find(({ id }) => id === you)?.time ?? null;
    // With no board of one's own to look at, the race itself is the thing to watch.
    track.hidden = !dealt || (Boolean(me) && time === null);
    // A player has no use for them before their first pair.
    if (!me || me.score > 0) addLanes();
    board.el.hidden = dealt && !me;
    setText(title, time === null ? t("mode.sprint") : t("sprint.cleared", { time: formatTenths(time) }));
    setText(detail, t(me ? "sprint.waiting" : "mode.sprint.goal"));
    detail.hidden = room.phase !== "playing";

    const first = quickest(room);
    say(Boolean(me) && time === null, first && nameOf(first));
  });
}
