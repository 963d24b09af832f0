/** @import {Seat} from "../../net/seat.js" */
/** @import {Game} from "../../one-player/join.js" */
/** @import {Venue} from "./table.js" */
import { needsDeal } from "../../one-player/join.js";
import { keepTime } from "./best-times.js";
import { table } from "./table.js";

/**
 * A deal that the player saw in an earlier room counts as assisted, but the new room can't know that. Asking for
 * a hint marks its game so, and a restart then takes the hint away.
 *
 * @param {Seat} seat
 */
const markAssisted = (seat) => Promise.all([seat.send({ type: "hint" }), seat.send({ type: "restart" })]);

/** @type {(venue: Venue) => Game} */
export const gameAt = (venue) => ({
  page: (context) => table(context, venue),
  async begin(seat, store) {
    const { room } = store.state;
    if (needsDeal(room)) {
      // The player may have left between their last pair and its result.
      if (room.phase === "finished") keepTime(room);
      const answer = await seat.send({ type: room.phase === "lobby" ? "start" : venue.again });
      if (answer.type === "refused") return answer;
    }
    const { assisted, undos } = store.state.room;
    if (venue.rehearsed && !assisted && !undos) await markAssisted(seat);
  },
});
