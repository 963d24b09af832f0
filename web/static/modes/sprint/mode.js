/** @import {Mode} from "../../room/mode.js" */

import { t } from "../../ui/language.js";
import icon from "./icon.svg";
import { rules } from "./rules.js";
import { view } from "./view.js";

/** With more players than this on one board, some never get a pair. */
const CROWD = 8;

/** @type {Mode} */
export const sprint = {
  rules,
  icon,
  view,
  suggest({ players }) {
    if (players.filter(({ connected }) => connected).length > CROWD)
      return { why: t("game.crowd"), action: t("game.trySprint") };
  },
};
