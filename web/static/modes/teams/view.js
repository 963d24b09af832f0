/** @import {Table} from "../../race/race.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Total} from "./rules.js" */
import { predict } from "../../game/claims.js";
import { racers } from "../../game/ranking.js";
import { playerOf } from "../../game/room.js";
import { h, setText, setVars } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { keyedList } from "../../ui/redraw.js";
import { mascot, teamName } from "./mascots.js";
import { teamTotals } from "./rules.js";

/**
 * A tug of war: each team's share of the bar grows with its pairs.
 *
 * @type {(context: Pick<RoomContext, "watch">, table: Pick<Table, "strip">) => void}
 */
export function view(context, { strip }) {
  const list = h("ul", { class: "team-totals", "aria-label": t("teams.totals") });
  const sync = keyedList(
    list,
    (/** @type {Total} */ { team }) => team,
    ({ team }) => {
      const score = h("strong");
      return {
        score,
        el: h(
          "li",
          { "data-side": team },
          mascot(team),
          h("span", { class: "clipped" }, teamName(team)),
          score,
        ),
      };
    },
  );
  strip.append(list);

  context.watch((state) => {
    const totals = teamTotals(racers(predict(state)));
    for (const [i, { el, score }] of sync(totals).entries()) {
      setText(score, totals[i].score);
      setVars(el, { points: totals[i].score });
      el.classList.toggle("mine", totals[i].team === playerOf(state.room, state.you)?.team);
    }
  });
}
