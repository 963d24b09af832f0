/** @import {Mode} from "../../room/mode.js" */

import { isNewcomer } from "../../help/open.js";
import { newRoomButton } from "../../page/new-room.js";
import { modePicture } from "../../room/mode.js";
import { t } from "../../ui/language.js";
import { boardEffects } from "./effects.js";
import { flights } from "./flights.js";
import icon from "./icon.svg";
import { highlights, itemGuide } from "./item-lines.js";
import { marks } from "./marks.js";
import { rules } from "./rules.js";
import { tray } from "./tray.js";

/** @type {Mode} */
export const battle = {
  rules,
  icon,
  homeCards: () => [
    newRoomButton([modePicture(rules.name), t("mode.battle")], {
      look: "secondary",
      settings: { mode: rules.name, rows: 6, cols: 10 },
      bots: ["easy", isNewcomer() ? "easy" : "medium"],
    }),
  ],
  view: (context, { el }) => el.append(tray(context), flights(context)),
  replayView: (feed, { el }) => el.append(flights(feed)),
  boardEffects,
  marks,
  pickWords: "battle.pick",
  keys: [
    ["1 2 3", "keys.item"],
    ["T", "keys.target"],
  ],
  help: itemGuide,
  highlights,
};
