/** @import {Mode} from "../../room/mode.js" */

import { seriesGoesOn } from "../../game/result.js";
import { settingOption } from "../../options/choice.js";
import { t } from "../../ui/language.js";
import icon from "./icon.svg";
import { personActions, sideLists } from "./lists.js";
import { mascot, teamName } from "./mascots.js";
import { rules, TEAMS, teamTotals } from "./rules.js";
import { highlights, verdict } from "./verdict.js";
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
  personActions,
  warning(room) {
    const present = room.players.filter(({ connected }) => connected);
    // Outside a series the deal evens the teams out, with whoever hasn't chosen theirs.
    const staysSo = present.length === 1 || seriesGoesOn(room) || present.every(({ pinned }) => pinned);
    if (teamTotals(present).length === 1 && staysSo) return t("teams.onlyOne");
  },
  view,
  sideName: teamName,
  verdict,
  highlights,
  emblem: ({ team }) => team !== undefined && mascot(team),
  replayView: view,
};
