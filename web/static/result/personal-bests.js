/** @import {Room} from "../game/protocol.js" */
/** @import {Belonging} from "../player/profile.js" */
/** @import {Key} from "../ui/language.js" */
/** @import {Feat} from "./bests.js" */
import { recall, remember } from "../player/memory.js";
import { roundMode } from "../room/mode.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { mergeBests, recordRound, topFeats } from "./bests.js";

/** @param {Feat} feat */
const featWords = ({ kind, value }) =>
  t(/** @type {Key} */ (`best.${kind}`), { count: value, time: formatTenths(value) });

/** @type {Belonging} */
export const ownBests = { merge: mergeBests, describe: (stored) => topFeats(stored).map(featWords) };

/** @type {(room: Room, you: string) => HTMLElement | false} */
export function personalBests(room, you) {
  const { bests, feats } = recordRound(recall("bests"), room, you, roundMode(room).feats);
  remember("bests", bests);
  return (
    feats.length > 0 &&
    h(
      "p",
      { class: "bests" },
      icon("flame"),
      h("strong", {}, t("best.title")),
      feats.map((feat) => h("span", {}, featWords(feat))),
    )
  );
}
