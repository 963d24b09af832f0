/** @import {Game} from "../../one-player/join.js" */
/** @import {Venue} from "./table.js" */
import { needsDeal } from "../../one-player/join.js";
import { keepTime } from "./best-times.js";
import { table } from "./table.js";

/** @type {(venue: Venue) => Game} */
export const gameAt = (venue) => ({
  page: (context) => table(context, venue),
  async begin(seat, store) {
    const { room } = store.state;
    if (!needsDeal(room)) return;
    // The player may have left between their last pair and its result.
    if (room.phase === "finished") keepTime(room);
    return seat.send({ type: room.phase === "lobby" ? "start" : venue.again });
  },
});
