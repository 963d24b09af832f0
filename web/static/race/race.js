/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */

import { faceDown } from "../board/tile.js";
import { boardView } from "../board/view.js";
import { predict } from "../game/claims.js";
import { asSeen } from "../game/gravity.js";
import { hintedTiles } from "../game/hint.js";
import { isHost } from "../game/reducer.js";
import { countdownOf, personOf, racerOf } from "../game/room.js";
import { hasOwnBoards, heeds, modeOf, rulesOf } from "../game/rules.js";
import { packOf } from "../net/packs.js";
import { modeWords, roundMode } from "../room/mode.js";
import { gravityIcon, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import { lineUp } from "../ui/line-up.js";
import { onChange } from "../ui/redraw.js";
import { commentary } from "./commentary.js";
import { timeBar } from "./meter.js";
import { moments } from "./moment.js";
import { narrate } from "./narration.js";
import { looksOn, onlooker } from "./onlooker.js";
import "./race.css";

/**
 * What a mode may add to.
 *
 * @typedef {object} Table
 * @property {HTMLElement} el the whole race
 * @property {ReturnType<typeof boardView>} board
 * @property {HTMLElement} strip above the board, and takes no space while it is empty
 */

/**
 * The board in play, and all that happens on it.
 *
 * @param {RoomContext} context
 * @param {Child} [foot] goes under the board
 * @param {typeof onlooker} [others] shows the players' own boards to someone who is not at one
 */
export function race(context, foot, others = onlooker) {
  const board = boardView(context.signal, (tile) => context.seat.tap(tile, packOf(context.state.room)));
  const strip = h("div", { class: "strip" });
  const el = h(
    "main",
    { class: "race" },
    timeBar(context),
    strip,
    board.el,
    foot,
    countdown(context, board),
    commentary(context, board),
    moments(context, board),
  );

  context.watch((state) => {
    const room = predict(state);
    if (room.phase === "countdown" || !room.board) {
      board.draw(faceDown(room.settings), null, rulesOf(room).nextGravity(room), {
        wide: room.settings.wide,
      });
    } else board.draw(room.board, state.selected, room.gravity, room.faces);
    board.hint(hintedTiles(room, state.you));
    el.classList.toggle("paused", state.link !== "online");
    el.classList.toggle("watched", !racerOf(room, state.you));
  });
  // While a hint holds, the server answers a request for another with no event.
  context.onAct(({ type }) => type === "hint" && board.revealHint());
  const { room, you } = context.state;
  if (hasOwnBoards(room)) {
    board.el.after(others(context));
    board.el.dataset.boardOf = you;
    roundMode(room).boardEffects?.(context, board, () => you);
    context.watch((state) => el.classList.toggle("looking-on", looksOn(state)));
  }
  narrate(context);
  roundMode(room).view?.(context, { el, board, strip });

  return el;
}

/**
 * Counts down, and says meanwhile what is special about the round.
 *
 * @type {(context: RoomContext, board: Table["board"]) => HTMLElement}
 */
function countdown(context, board) {
  const number = h("div");
  const briefing = h("div", { class: "briefing" });
  const el = h("div", { class: "over-board", role: "status" }, number, briefing);

  const drawNumber = onChange((/** @type {number | null} */ seconds) =>
    fill(number, seconds && h("p", { class: "countdown" }, seconds)),
  );
  const drawBriefing = onChange(
    (
      /** @type {number | undefined} */ startsAt,
      /** @type {boolean | undefined} */ turned,
      /** @type {boolean} */ hosting,
    ) => {
      if (!startsAt || turned === undefined) return fill(briefing);
      const { room } = context.state;
      const { briefing: brief = goal, warning } = roundMode(room);
      const present = room.players.filter(({ id, connected }) => connected && racerOf(room, id));
      const caution = warning?.(room);
      const gravity = asSeen(rulesOf(room).nextGravity(room), turned);
      fill(
        briefing,
        present.length > 1 && lineUp(present, "ready"),
        brief(room),
        heeds(room.settings, "series") &&
          room.settings.series > 0 &&
          h("p", {}, icon("trophy"), t("series.firstTo", { count: room.settings.series })),
        room.settings.wide && h("p", {}, icon("words"), t("pack.rule")),
        gravity !== "none" && h("p", {}, gravityIcon(gravity), t(`gravity.${gravity}`)),
        caution && h("p", {}, caution),
        room.startedBy &&
          h("p", {}, phrase("start.by", { name: personOf(room, room.startedBy)?.name ?? "" })),
        room.startedBy &&
          hosting &&
          button("secondary", t("stop.cancel"), () => context.act({ type: "stop" })),
      );
    },
  );

  context.tick(({ room }, now) => {
    const counting = room.phase === "countdown";
    const seconds = Math.min(Math.ceil(((room.startsAt ?? now) - now) / 1000), countdownOf(room));
    drawNumber(counting ? Math.max(1, seconds) : null);
    drawBriefing(room.startsAt, board.turned(), isHost(context.state));
  });
  return el;
}

/** @param {Room} room */
const goal = (room) => h("p", {}, modeWords(modeOf(room), "goal"));
