/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { quickest, racers } from "../../game/ranking.js";
import { playerOf } from "../../game/room.js";
import { fill, h } from "../../ui/dom.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import "../../race/remark.css";

/** @type {(context: RoomContext, table: Table) => void} */
export function view(context, { strip }) {
  const remark = h("p", { class: "remark", role: "status" });
  strip.append(remark);

  const say = onChange((/** @type {boolean} */ racing, /** @type {string | undefined} */ name) => {
    const words = name ? phrase("race.lastCall", { name }) : t("sprint.rule");
    remark.dataset.about = racing && name ? "wait" : "rule";
    fill(remark, racing && h("span", { class: "clipped" }, words));
  });

  context.watch(({ room, you }) => {
    const me = playerOf(room, you);
    const time = racers(room).find(({ id }) => id === you)?.time ?? null;
    const first = quickest(room);
    say(Boolean(me) && time === null, first && nameOf(first));
  });
}
