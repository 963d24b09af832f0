/** @import {Room} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { turnsHere } from "../board/layout.js";
import { asSeen } from "../game/gravity.js";
import { gravityIcon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

/**
 * What a round was played on: its size, its gravity and whether it had a ring.
 *
 * @param {Pick<Room, "board" | "pairs" | "gravity" | "faces"> & {settings: Pick<Room["settings"], "rows" | "cols" | "ring">}} room
 * @param {Child[]} more
 */
export function dealTags({ board, settings, pairs, faces, gravity = "none" }, ...more) {
  const size = board ?? settings;
  const seen = asSeen(gravity, turnsHere({ ...size, wide: faces?.wide }));
  const terms = [
    `${size.rows}×${size.cols} · ${t("pairs", { count: pairs })}`,
    seen !== "none" && [gravityIcon(seen), t(`gravity.${seen}`)],
    !settings.ring && t("deal.noRing"),
    ...more,
  ];
  return h(
    "p",
    { class: "deal-tags" },
    terms.filter(Boolean).map((term) => h("span", { class: "tag" }, term)),
  );
}
