/** @import {Room} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { predict } from "../game/claims.js";
import { isEnding, pairsLeft } from "../game/moments.js";
import { placings, racers } from "../game/ranking.js";
import { hasOwnBoards, hearsRivals } from "../game/rules.js";
import { fill, h, setText, setVars } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { phrase, t } from "../ui/language.js";
import { swell } from "../ui/motion.js";
import { afterBoard, onChange } from "../ui/redraw.js";
import { looksOn } from "./onlooker.js";

const HURRY_MS = 10_000;
const FEW = 4;

/**
 * How far the round has got: the pairs left, and the clock, which runs down if there is a deadline.
 *
 * @param {RoomContext} context
 */
export function meter(context) {
  const long = h("span", { class: "long" });
  const short = h("span", { class: "short" });
  const clock = h("span", { class: "clock", role: "timer" });
  const place = h("span", { class: "my-place" });
  const el = h("p", { class: "meter" }, long, short, h("span", {}, place, clock));

  // With a board each, a small screen shows only my nearest rivals.
  const drawPlace = afterBoard((/** @type {Room} */ room, /** @type {string} */ you) => {
    const crowd =
      hasOwnBoards(room) && hearsRivals(room) && room.phase === "playing" && room.players.length > FEW;
    const mine = crowd ? placings(racers(room), you).find(({ player }) => player.id === you) : undefined;
    setText(place, mine ? t("race.place", { rank: mine.rank }) : "");
  });
  const drawPairs = afterBoard((/** @type {number} */ count, /** @type {boolean} */ ending) => {
    fill(long, phrase("race.pairsLeft", { count }));
    fill(short, phrase("race.left", { count }));
    el.classList.toggle("last-pairs", ending);
    if (ending) for (const number of el.querySelectorAll("bdi")) swell(number);
  });
  const hidePairs = onChange((/** @type {boolean} */ unknown) => {
    long.hidden = short.hidden = unknown;
  });

  context.tick((state, now) => {
    const room = predict(state);
    const { phase, board, settings, endsAt, startedAt = now, endedAt = now } = room;
    const dealt = phase !== "countdown" && board;
    const count = dealt ? pairsLeft(room, state.you) : settings.pairs;
    drawPairs(count, isEnding(room, count));
    drawPlace(state.room, state.you);
    hidePairs(!hearsRivals(room) && looksOn(state));
    // Rounded up, so that it says 0:00 only when the time is up.
    const left = endsAt && Math.ceil((endsAt - endedAt) / 1000) * 1000;
    setText(clock, formatDuration(dealt ? (left ?? endedAt - startedAt) : 0));
    clock.classList.toggle("hurry", Boolean(dealt) && left !== undefined && left <= HURRY_MS);
  });

  return el;
}

/**
 * The share of the round's time that is left. It shows only if there is a deadline.
 *
 * @param {RoomContext} context
 */
export function timeBar(context) {
  const el = h("div", { class: "time-bar" });
  const draw = onChange((/** @type {number | undefined} */ left, /** @type {boolean} */ hurry) => {
    el.classList.toggle("running", left !== undefined);
    el.classList.toggle("hurry", hurry);
    setVars(el, { left: Math.max(0, left ?? 1).toFixed(3) });
  });
  context.tick(({ room }, now) => {
    const { phase, endsAt = 0, startedAt = now, pausedAt = now, endedAt = pausedAt } = room;
    if (phase === "countdown" || !endsAt) draw(undefined, false);
    else draw((endsAt - endedAt) / (endsAt - startedAt), endsAt - endedAt <= HURRY_MS);
  });
  return el;
}
