/** @import {RoomContext} from "./context.js" */
import { countdownOf, onMyBoard } from "../game/room.js";
import { rulesOf } from "../game/rules.js";
import { onChange } from "../ui/redraw.js";
import { play } from "../ui/sound.js";

/** The server's rule for a streak. It is applied here too, since a pair sounds before the server hears of it. */
const STREAK_MS = 4000;

/**
 * Gives a room its sounds.
 *
 * @param {RoomContext} context
 */
export function accompany(context) {
  let streak = 0;
  let claimedAt = Number.NEGATIVE_INFINITY;

  context.react((action, { room, you }) => {
    switch (action.type) {
      case "selected":
        return play("select");
      case "blocked":
        return play("blocked");
      case "claimed":
        streak = performance.now() - claimedAt <= STREAK_MS ? streak + 1 : 1;
        claimedAt = performance.now();
        return play("match", streak);
      case "matched":
        return action.player !== you && onMyBoard(room, action, you) && play("rival");
      case "started":
        return play("go");
      case "finished":
        return play(rulesOf(room).won(context.state.room, you) ? "win" : "end");
    }
  });

  const count = onChange((/** @type {number} */ seconds) => seconds > 0 && seconds <= 3 && play("count"));
  context.tick(({ room }, now) => {
    const left = room.phase === "countdown" ? Math.ceil(((room.startsAt ?? now) - now) / 1000) : 0;
    count(Math.min(left, countdownOf(room)));
  });
}
