// How things stand, from the summaries that the server sends in place of everyone's pairs.

/** @import {Room} from "../../game/protocol.js" */
/** @import {RoomContext} from "../../room/context.js" */
/** @import {Line, Summary} from "./protocol.js" */
import { laneList } from "../../race/lanes.js";
import { portrait } from "../../ui/avatar.js";
import { clippedName } from "../../ui/controls.js";
import { fill, h, setText } from "../../ui/dom.js";
import { formatTenths } from "../../ui/duration.js";
import { t } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { finalDecided, isRunning } from "./rules.js";
import { decidingFeat } from "./verdict.js";

/**
 * Draws each summary. The last tournament's says nothing of one that is about to begin.
 *
 * @type {(context: RoomContext, draw: (summary: Summary) => void) => void}
 */
export function watchSummary(context, draw) {
  const redraw = onChange(draw);
  context.watch(({ room, notes: { summary } = {} }) => {
    if (summary && (room.phase !== "countdown" || isRunning(room))) redraw(summary);
  });
}

/**
 * The leaders: in a heat by their pairs, and otherwise by their points.
 *
 * @param {RoomContext} context
 */
export function leaders(context) {
  const { el, draw } = laneList();
  watchSummary(context, ({ leaders, inHeat }) => {
    const { room } = context.state;
    const lanes = leaders.map((line, place) => ({
      player: { ...line, id: line.player, score: (inHeat ? line.pairs : line.points) ?? 0 },
      rank: line.place,
      place,
      feat: inHeat ? heatFeat(line, room.pairs) : overallFeat(line, room),
    }));
    // After a final, points no longer give the order, so their bars are left empty.
    const most = finalDecided(room)
      ? Number.MAX_SAFE_INTEGER
      : Math.max(...lanes.map(({ player }) => player.score));
    draw(lanes, inHeat ? room.pairs : most);
  });
  return el;
}

/** @type {(line: Line, of: number) => string} */
const heatFeat = ({ time, pairs = 0 }, of) => (time ? formatTenths(time) : `${pairs}/${of}`);

/** @type {(line: Line, room: Room) => string} */
function overallFeat({ player, points = 0 }, room) {
  const standing = finalDecided(room) && room.standings?.find((other) => other.player === player);
  return standing ? decidingFeat(room, standing) : String(points);
}

/**
 * My place, and who is just ahead of me.
 *
 * @param {RoomContext} context
 */
export function myPlace(context) {
  const el = h("section", { class: "where-i-am", "aria-label": t("tournament.yourPlace") });
  watchSummary(context, ({ yours, ahead, field, inHeat }) => {
    if (!yours) return fill(el);
    const place = h(
      "p",
      { class: "mine" },
      h("strong", {}, t("race.place", { rank: yours.place })),
      h("small", {}, t("tournament.of", { count: field })),
    );
    if (!ahead) return fill(el, place, (yours.pairs || yours.points) && h("p", {}, t("tournament.leading")));
    const by = inHeat ? (ahead.pairs ?? 0) - (yours.pairs ?? 0) : (ahead.points ?? 0) - (yours.points ?? 0);
    const words = h(
      "small",
      { class: "clipped" },
      by > 0 ? t("tournament.behindBy", { count: by }) : t("tournament.behind"),
    );
    fill(el, place, portrait(ahead), h("p", { class: "ahead" }, words, clippedName(ahead.name)));
  });
  return el;
}

/** @param {RoomContext} context */
export function myPoints(context) {
  const el = h("p", { class: "my-points" });
  watchSummary(context, ({ yours, inHeat }) =>
    fill(
      el,
      yours && !inHeat && t("points", { count: yours.points ?? 0 }),
      yours?.gain && h("span", { class: "tag" }, `+${yours.gain}`),
    ),
  );
  return el;
}

/** @param {RoomContext} context */
export function clearedCount(context) {
  const el = h("p", { class: "cleared-count" });
  watchSummary(context, ({ inHeat, cleared = 0, field }) =>
    setText(el, inHeat ? t("tournament.cleared", { count: cleared, of: field }) : ""),
  );
  return el;
}
