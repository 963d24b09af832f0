/** @import {Total} from "./rules.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Table} from "../../race/race.js" */
import { predict } from "../../game/claims.js";
import { racers } from "../../game/ranking.js";
import { playerOf } from "../../game/room.js";
import { mascotOf, teamTotals } from "./rules.js";
import { t } from "../../ui/language.js";
import { drawing } from "../../ui/art.js";
import { h, setText, setVars } from "../../ui/dom.js";
import { keyedList } from "../../ui/redraw.js";

/** @type {(team: number) => string} */
const nameOf = (team) => t(`team.${mascotOf(team)}`);
/** @type {(team: number) => Element} */
const mascot = (team) => drawing(`face-${mascotOf(team)}`, "mascot");

/**
 * A tug of war: each team's share of the bar grows with its pairs.
 *
 * @type {(context: Pick<RoomContext, "watch">, table: Pick<Table, "strip">) => void}
 */
export function dress(context, { strip }) {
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
          { "data-team": team },
          mascot(team),
          h("span", { class: "clipped" }, nameOf(team)),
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
