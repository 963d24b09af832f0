// The way from an invite link to a seat in the room, and out again.

/** @import {Room, Trouble} from "../game/protocol.js" */
/** @import {Store} from "../game/store.js" */
/** @import {Ending} from "../net/seat.js" */
/** @import {Identity} from "../player/identity.js" */
import { playerOf } from "../game/room.js";
import { diagnoseSocket, fetchRoom, socketUrl, troubleFor } from "../net/api.js";
import { backoff } from "../net/backoff.js";
import { Seat } from "../net/seat.js";
import { browserIdentity, keepSeat, newIdentity, tabSeat, yieldSeat } from "../player/identity.js";
import { onChange } from "../ui/redraw.js";
import { show } from "../ui/screen.js";
import { RoomContext } from "../views/context.js";
import { deadEndPage, movedPage } from "./dead-end.js";
import { namePage, secondTabPage, waitingPage } from "./entrance.js";
import { roomPage } from "./room.js";
import { reloadIfOutdated } from "./upgrade.js";

/**
 * @param {string} code
 * @param {AbortSignal} signal says when the player has gone to another page
 */
export function visit(code, signal) {
  const wait = (/** @type {Trouble | null} */ trouble) => show(() => waitingPage(trouble));

  /** @param {number} failures */
  async function lookUp(failures) {
    const reply = await fetchRoom(code);
    if (signal.aborted) return;
    if (reply.ok) return enter(reply.value);
    if (reply.reason === "no_room") return show(() => deadEndPage("no_room"));
    wait(troubleFor(reply.reason));
    setTimeout(() => lookUp(failures + 1), backoff(failures));
  }

  /** @param {Room} room */
  function enter(room) {
    const tab = tabSeat();
    const identity = tab?.identity ?? browserIdentity();
    const seated = playerOf(room, identity.id);
    const known = { ...identity, name: seated?.name ?? identity.name };
    const resume = () => sit(known, room);
    const joinAsAnother = () => askName(newIdentity(), room);

    if (tab?.active) resume();
    else if (seated?.connected) show(() => secondTabPage(seated, { resume, joinAsAnother }));
    else if (seated || identity.rooms.includes(code)) resume();
    else askName(identity, room);
  }

  /** @type {(identity: Identity, room: Room, refused?: boolean) => void} */
  function askName(identity, room, refused = false) {
    show(() => namePage({ room, name: identity.name, refused }, (name) => sit({ ...identity, name }, room)));
  }

  /** @type {(identity: Identity, room: Room) => void} */
  function sit(identity, room) {
    const sitting = new AbortController();
    let me = identity;
    /** @type {Store | undefined} */
    let following;

    const keep = onChange((/** @type {string} */ id, /** @type {string} */ name) => {
      me = { ...me, id, name };
      keepSeat(code, me);
    });

    /** @param {Store} store */
    function seated(store) {
      following = store;
      const keepUp = () =>
        keep(store.state.you, playerOf(store.state.room, store.state.you)?.name ?? me.name);
      keepUp();
      store.subscribe(keepUp, sitting.signal);
      show((screen) => roomPage(new RoomContext(store, seat, screen)));
    }

    /** @param {Ending} ending */
    function ended(ending) {
      sitting.abort();
      if (ending === "bad_request") askName(me, room, true);
      else if (ending !== "replaced") show(() => deadEndPage(ending, () => sit(me, room)));
      else {
        yieldSeat();
        show(() => movedPage(() => sit(me, room)));
      }
    }

    wait(null);
    const seat = new Seat(socketUrl(code), identity, {
      seated,
      ended,
      delayed: wait,
      diagnose: () => diagnoseSocket(code),
      ponged: (version) => following && reloadIfOutdated(version, following.state),
    });
    signal.addEventListener("abort", () => {
      sitting.abort();
      seat.leave();
    });
    probeOnWaking(seat, sitting.signal);
  }

  wait(null);
  lookUp(0);
}

/**
 * Phones drop the socket while their owner is in another app, often without telling the page.
 *
 * @param {Seat} seat
 * @param {AbortSignal} signal
 */
function probeOnWaking(seat, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || seat.probe(), { signal });
  for (const change of ["online", "offline"]) addEventListener(change, () => seat.probe(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && seat.probe(), { signal });
}
