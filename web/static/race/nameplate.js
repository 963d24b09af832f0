/** @import {Player} from "../game/protocol.js" */
/** @import {Placing} from "../game/ranking.js" */
/** @import {State} from "../game/reducer.js" */
import { playerOf } from "../game/room.js";
import { roundMode } from "../room/mode.js";
import { absenceOf, badPing, seriesPips } from "../room/standing.js";
import { icon } from "../ui/art.js";
import { live, markedPortrait } from "../ui/avatar.js";
import { fill, h, setText } from "../ui/dom.js";
import { formatTenths } from "../ui/duration.js";
import { nameOf, phrase, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import "./nameplate.css";

/** A mode's marks may change with time alone, and are drawn this often. */
export const MARKS_EVERY_MS = 250;

/**
 * What goes with a player's own board: who they are, how many pairs they have left, and the mode's marks.
 *
 * @param {Player} first
 * @param {State} state
 */
export function nameplate(first, { room, you }) {
  const name = h("bdi", { class: "name clipped" });
  const standing = h("span", { class: "left" });
  const note = h("span", { class: "aside" });
  const marks = roundMode(room).marks?.();
  const who = h(
    "span",
    { class: "whose-board" },
    live(markedPortrait(first), first.id),
    name,
    first.id === you && h("span", { class: "you" }, t("you")),
  );
  const el = h("span", { class: "nameplate" }, who, standing, note, marks?.el);

  const drawStanding = onChange(
    (/** @type {number} */ count, /** @type {number | undefined} */ time, /** @type {boolean} */ leads) =>
      fill(
        standing,
        leads && icon("crown"),
        time ? h("bdi", {}, formatTenths(time)) : h("span", {}, phrase("race.left", { count })),
      ),
  );
  const drawNote = onChange(
    (
      /** @type {string | undefined} */ absence,
      /** @type {number | undefined} */ ms,
      /** @type {number} */ wins,
      /** @type {number} */ series,
    ) => {
      el.classList.toggle("away", absence !== undefined);
      fill(note, absence ?? (first.bot ? t("bot") : badPing(ms)), series > 0 && seriesPips(wins, series));
    },
  );

  return {
    el,
    /** @type {(placing: Placing, state: State, now: number) => void} */
    draw({ player, rank }, state, now) {
      const { room, pings } = state;
      const dealt = room.phase !== "countdown";
      const present = playerOf(room, player.id);
      setText(name, nameOf(player));
      drawStanding(
        dealt ? room.pairs - player.score : room.settings.pairs,
        player.time,
        rank === 1 && player.score > 0,
      );
      drawNote(
        player.removed ? "" : absenceOf(present ?? player),
        pings[player.id],
        player.wins,
        (dealt && room.series) || 0,
      );
      marks?.draw(dealt ? present : undefined, state, now);
    },
  };
}
