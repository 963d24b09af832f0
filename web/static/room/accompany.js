/** @import {State} from "../game/reducer.js" */
/** @import {RoomContext} from "./context.js" */
import { STREAK_MS } from "../game/ranking.js";
import { betweenRounds, countdownOf, isArrival, onMyBoard } from "../game/room.js";
import { rulesOf } from "../game/rules.js";
import { afterPaint, onChange } from "../ui/redraw.js";
import { play } from "../ui/sound.js";

/**
 * Gives a room its sounds.
 *
 * @param {RoomContext} context
 */
export function accompany(context) {
  // Counted here too, since a pair sounds before the server hears of it.
  let streak = 0;
  let claimedAt = Number.NEGATIVE_INFINITY;

  context.react((action, { room, you }) => {
    switch (action.type) {
      case "selected":
        return afterPaint(() => play("select"));
      case "blocked":
      case "mistaken":
        return afterPaint(() => play("blocked"));
      case "claimed": {
        streak = performance.now() - claimedAt <= STREAK_MS ? streak + 1 : 1;
        claimedAt = performance.now();
        const step = streak;
        return afterPaint(() => play("match", step));
      }
      case "matched":
        return action.player !== you && onMyBoard(room, action, you) && !document.hidden && play("rival");
      case "joined":
        return betweenRounds(room) && isArrival(room, action) && play("arrive");
      case "started":
        return play("go");
      case "finished":
        return play(celebrates(context.state) ? "win" : "end");
    }
  });

  const count = onChange(
    (/** @type {number} */ seconds) => seconds > 0 && seconds <= 3 && play("count", 4 - seconds),
  );
  context.tick(({ room }, now) => {
    const left = room.phase === "countdown" ? Math.ceil(((room.startsAt ?? now) - now) / 1000) : 0;
    count(Math.min(left, countdownOf(room)));
  });
}

/**
 * Those who only watched celebrate with whoever won.
 *
 * @param {State} state
 */
function celebrates({ room, you }) {
  const players = room.standings?.map(({ player }) => player) ?? [];
  return (players.includes(you) ? [you] : players).some((id) => rulesOf(room).won(room, id));
}
