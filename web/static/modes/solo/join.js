// Joining a solo room. Unlike an invite, it asks for no name.

/** @import {Why} from "../../ui/language.js" */
/** @import {Store} from "../../game/store.js" */
/** @import {Ending} from "../../net/seat.js" */
/** @import {Venue} from "./table.js" */
import { waitingPage } from "../../join/entrance.js";
import { diagnoseSocket, socketUrl } from "../../net/api.js";
import { Seat } from "../../net/seat.js";
import { movedPage } from "../../page/dead-end.js";
import { showNotice } from "../../page/notice.js";
import { showLimit, showOpening } from "../../page/trouble.js";
import { browserIdentity } from "../../player/identity.js";
import { remember } from "../../player/memory.js";
import { RoomContext } from "../../room/context.js";
import { reloadIfOutdated } from "../../room/presence.js";
import { suggestName } from "../../ui/language.js";
import { onChange } from "../../ui/redraw.js";
import { show } from "../../ui/screen.js";
import { keepTime } from "./best-times.js";
import { table } from "./table.js";

/** @param {string} [name] to go by from now on */
export function namedIdentity(name) {
  const own = browserIdentity();
  const identity = { ...own, name: name || own.name || suggestName(own.avatar) };
  remember("identity", identity);
  return identity;
}

/**
 * Whether this history entry was playing in a room, which tells a reload from a new visit.
 *
 * @param {string} code
 */
export const playedHere = (code) => history.state?.playedIn === code;

/** @param {string | undefined} code */
export const notePlaying = (code) => history.replaceState({ ...history.state, playedIn: code }, "");

/**
 * A deal that the player saw in an earlier room counts as assisted, but the new room can't know that. Asking for
 * a hint marks its game so, and a restart then takes the hint away.
 *
 * @param {Seat} seat
 */
const markAssisted = (seat) => Promise.all([seat.send({ type: "hint" }), seat.send({ type: "restart" })]);

/**
 * @param {string} code
 * @param {Venue} venue
 * @param {AbortSignal} signal
 * @param {(why: Why) => void} refused the room is gone, is someone else's, or won't deal
 */
export function joinSolo(code, venue, signal, refused) {
  const stay = new AbortController();
  /** @type {Store | undefined} */
  let following;

  /** @param {Store} store */
  async function seated(store) {
    following = store;
    const { phase } = store.state.room;
    if (phase === "lobby" || (phase === "finished" && !playedHere(code))) {
      // The player may have left between their last pair and its result.
      if (phase === "finished") keepTime(store.state.room);
      const answer = await seat.send({ type: phase === "lobby" ? "start" : venue.again });
      if (stay.signal.aborted) return;
      if (answer.type === "refused") {
        stay.abort();
        return refused(answer);
      }
    }
    const { assisted, undos } = store.state.room;
    if (venue.rehearsed && !assisted && !undos) await markAssisted(seat);
    if (stay.signal.aborted) return;
    notePlaying(code);
    show((screen) => table(new RoomContext(store, seat, screen), venue));
  }

  /** @param {Ending} ending */
  function ended(ending) {
    stay.abort();
    if (ending === "replaced") show(() => movedPage(() => joinSolo(code, venue, signal, refused)));
    else refused(ending);
  }

  showOpening();
  const seat = new Seat(socketUrl(code), namedIdentity(), {
    seated,
    ended,
    delayed: onChange((trouble) => show(() => waitingPage(trouble))),
    refused: showLimit,
    diagnose: () => diagnoseSocket(code, showLimit),
    ponged(version, notice) {
      showNotice(notice);
      if (following && playedHere(code)) reloadIfOutdated(version, following.state);
    },
  });
  signal.addEventListener("abort", () => stay.abort(), { signal: stay.signal });
  stay.signal.addEventListener("abort", () => seat.leave());
  seat.probeOnWaking(stay.signal);
}
