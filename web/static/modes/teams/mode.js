/** @import {Mode} from "../../room/mode.js" */

import { settingOption } from "../../options/choice.js";
import { t } from "../../ui/language.js";
import icon from "./icon.svg";
import { sideLists } from "./lists.js";
import { mascot } from "./mascots.js";
import { rules, TEAMS, teamTotals } from "./rules.js";
import { verdict } from "./verdict.js";
import { view } from "./view.js";

/** @type {Mode} */
export const teams = {
  rules,
  icon,
  choices: (context) => [
    {
      title: t("options.teams"),
      options: TEAMS.slice(1).map((count) => settingOption(context, "teams", count, count)),
    },
  ],
  sideLists,
  warning({ players }) {
    if (teamTotals(players.filter(({ connected }) => connected)).length === 1) return t("teams.onlyOne");
  },
  view,
  verdict,
  emblem: ({ team }) => team !== undefined && mascot(team),
  replayView: view,
};
