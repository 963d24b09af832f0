// Joining a room for one. Unlike an invite, it asks for no name.

/** @import {Why} from "../ui/language.js" */
/** @import {Room} from "../game/protocol.js" */
/** @import {Store} from "../game/store.js" */
/** @import {Changes} from "../net/api.js" */
/** @import {Ending} from "../net/seat.js" */
/** @import {Answer} from "../net/protocol.js" */
import { focusBoard } from "../board/keyboard.js";
import { waitingPage } from "../join/entrance.js";
import { createRoom, diagnoseSocket, socketUrl } from "../net/api.js";
import { startAfresh } from "../net/me.js";
import { Seat } from "../net/seat.js";
import { movedPage, showGoneOrTrouble } from "../page/dead-end.js";
import { showNotice } from "../page/notice.js";
import { showLimit, showOpening } from "../page/trouble.js";
import { browserIdentity } from "../player/identity.js";
import { recall, remember } from "../player/memory.js";
import { RoomContext } from "../room/context.js";
import { reloadIfOutdated } from "../room/presence.js";
import { suggestName } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { show } from "../ui/screen.js";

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

/**
 * Whether a room has no game to show: it is new, or its last ended before this visit.
 *
 * @param {Room} room
 */
export const needsDeal = ({ phase, code }) =>
  phase === "lobby" || (phase === "finished" && !playedHere(code));

/** @param {string | undefined} code */
export const notePlaying = (code) => history.replaceState({ ...history.state, playedIn: code }, "");

/**
 * @typedef {object} Game
 * @property {(seat: Seat, store: Store) => Promise<Answer | undefined>} begin deals if it must, and gives the answer
 * @property {(context: RoomContext) => HTMLElement} page
 */

/**
 * @param {string} code
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {(why: Why) => void} refused the room is gone, is someone else's, or won't deal
 */
export function joinAlone(code, game, signal, refused) {
  const stay = new AbortController();
  /** @type {Store | undefined} */
  let following;

  /** @param {Store} store */
  async function seated(store) {
    following = store;
    const answer = await game.begin(seat, store);
    if (stay.signal.aborted) return;
    if (answer?.type === "refused") {
      stay.abort();
      return refused(answer);
    }
    notePlaying(code);
    show((screen) => game.page(new RoomContext(store, seat, screen)));
    if (!store.state.room.pausedAt) focusBoard();
  }

  /** @param {Ending} ending */
  function ended(ending) {
    stay.abort();
    if (ending === "signed_out") startAfresh();
    else if (ending === "replaced") show(() => movedPage(() => joinAlone(code, game, signal, refused)));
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

/** @returns {Changes | undefined} the settings for the pack or the map that the page's address names */
export function creationAsked() {
  const { pack, map, shape, entries } = Object.fromEntries(new URLSearchParams(location.search));
  if (!pack && !map && !shape) return;
  return {
    pack,
    map,
    shape: /** @type {Changes["shape"]} */ (shape),
    entries: entries?.split(",").map(Number),
  };
}

/**
 * A browser has one room for each kind of game, and makes another only when that has gone. A game with a pack or
 * a map has a room of its own, so as not to end that one.
 *
 * @param {string} key under which it remembers the code
 * @param {Changes} settings
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function joinOwnRoom(key, settings, game, signal) {
  const creation = creationAsked();
  async function makeRoom() {
    showOpening();
    const reply = await createRoom({ countdown: 0, mode: settings.mode, ...(creation ?? settings) });
    if (signal.aborted) return;
    if (!reply.ok) return showGoneOrTrouble(reply, makeRoom);
    if (!creation) remember(key, reply.value.code);
    joinAlone(reply.value.code, game, signal, (why) => showGoneOrTrouble(why, makeRoom));
  }

  const code = creation ? history.state?.playedIn : recall(key);
  if (typeof code === "string") joinAlone(code, game, signal, makeRoom);
  else makeRoom();
}
