/** @import {Mode} from "../../room/mode.js" */

import { isNewcomer } from "../../help/open.js";
import { homeCard } from "../../page/home-card.js";
import { openRoom } from "../../page/new-room.js";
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
  homeCards() {
    const card = homeCard({ place: 4, picture: icon, tint: "sky", title: t("mode.battle") }, (pressed) =>
      openRoom(pressed, {
        settings: { mode: rules.name, rows: 6, cols: 10 },
        bots: ["easy", isNewcomer() ? "easy" : "medium"],
      }),
    );
    card.note(t("battle.pitch"));
    return [card];
  },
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
