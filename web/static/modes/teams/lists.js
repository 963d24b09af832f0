/** @import {State} from "../../game/reducer.js" */
/** @import {PersonAction} from "../../lobby/person-sheet.js" */
/** @import {Person} from "../../lobby/person-tile.js" */
/** @import {RoomContext} from "../../room/context.js" */
import { isHost, isWatching } from "../../game/reducer.js";
import { seriesGoesOn } from "../../game/result.js";
import { betweenRounds } from "../../game/room.js";
import { personList } from "../../lobby/players.js";
import { seriesPips } from "../../room/standing.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { mascot, teamName } from "./mascots.js";
import { TEAMS } from "./rules.js";

/**
 * Each team's players, with a way to join it.
 *
 * @param {RoomContext} context
 */
export const sideLists = (context) => TEAMS.map((team) => teamList(context, team));

/** @type {(context: RoomContext, team: number) => HTMLElement} */
function teamList(context, team) {
  const name = teamName(team);
  const membersIn = (/** @type {State} */ { room }) =>
    room.players.filter((player) => player.team === team && team <= room.settings.teams);
  const join = button("quiet", t("entrance.join"), () =>
    context.act({ type: "team", team, player: context.state.you }),
  );
  join.setAttribute("aria-label", t("teams.join", { team: name }));
  const wins = h("span");
  const drawWins = onChange((/** @type {number | undefined} */ count, /** @type {number} */ series) =>
    fill(wins, count !== undefined && seriesPips(count, series)),
  );
  const el = h(
    "section",
    { class: "team", "data-side": team, "aria-label": name },
    h("header", {}, mascot(team), h("h3", {}, name), wins, join),
    personList(context, membersIn),
  );
  context.watch((state) => {
    const { teamWins, series = 0, settings } = state.room;
    drawWins(seriesGoesOn(state.room) ? teamWins?.[team - 1] : undefined, series);
    el.hidden = team > settings.teams;
    join.hidden =
      isWatching(state) || !betweenRounds(state.room) || membersIn(state).some(({ id }) => id === state.you);
  });
  return el;
}

/** @type {(context: RoomContext, person: Person) => PersonAction[]} the host's way to send a player to the next team */
export function personActions(context, { id, name, team }) {
  const { room } = context.state;
  if (!team || !isHost(context.state) || !betweenRounds(room)) return [];
  const run = () => context.act({ type: "team", team: (team % room.settings.teams) + 1, player: id });
  return [{ icon: "swap", label: t("teams.move", { name }), run }];
}
