// The way from an invite link to a seat in the room, and out again.

/** @import {Room, Trouble} from "../game/protocol.js" */
/** @import {Store} from "../game/store.js" */
/** @import {Ending} from "../net/seat.js" */
/** @import {Identity} from "../player/identity.js" */
import { isWatching } from "../game/reducer.js";
import { personOf, playerOf } from "../game/room.js";
import { explain, t } from "../ui/language.js";
import { diagnoseSocket, fetchRoom, socketUrl, troubleFor } from "../net/api.js";
import { Seat } from "../net/seat.js";
import { backoff } from "../net/socket.js";
import { isHeldByAnotherTab } from "../net/tabs.js";
import { browserIdentity, keepSeat, newIdentity, tabSeat, yieldSeat } from "../player/identity.js";
import { recall } from "../player/memory.js";
import { onBigScreen, urlOf } from "../net/urls.js";
import { lazy } from "../ui/lazy.js";
import { onChange } from "../ui/redraw.js";
import { show } from "../ui/screen.js";
import { toast } from "../ui/toast.js";
import { RoomContext } from "../room/context.js";
import { reloadIfOutdated } from "../room/presence.js";
import { namePage, screenChoicePage, secondTabPage, waitingPage } from "./entrance.js";
import { roomPage } from "./room-page.js";

const deadEnds = lazy(() => import("../page/dead-end.js"));
const bigScreen = lazy(() => import("../big-screen/big-screen.js"), "result", "lanes", "big-screen");

/**
 * @param {string} code
 * @param {AbortSignal} signal says when the player has gone to another page
 */
export function visit(code, signal) {
  const projecting = onBigScreen();
  /** @type {Trouble | null} */
  let shown = null;
  /** @param {Trouble | null} trouble the same one again leaves the page, and the focus, as they are */
  function wait(trouble) {
    if (!trouble || trouble !== shown) show(() => waitingPage(trouble));
    shown = trouble;
  }

  /** @param {(pages: typeof import("../page/dead-end.js")) => HTMLElement} page */
  function turnAway(page) {
    // The server has just answered, so a file that is missing is one that an upgrade has taken away.
    deadEnds.load().then(
      (pages) => signal.aborted || show(() => page(pages)),
      () => location.reload(),
    );
  }

  /** @param {number} failures */
  async function lookUp(failures) {
    const reply = await fetchRoom(code);
    if (signal.aborted) return;
    if (reply.ok) return enter(reply.value);
    if (reply.reason === "no_room") return turnAway(({ deadEndPage }) => deadEndPage("no_room"));
    wait(troubleFor(reply.reason));
    setTimeout(() => lookUp(failures + 1), backoff(failures));
  }

  /** @param {Room} room */
  async function enter(room) {
    if (room.settings.mode === "solo") return location.replace(urlOf(room.daily ? "daily" : "solo"));
    const tab = tabSeat();
    const identity = tab?.identity ?? browserIdentity();
    const seated = personOf(room, identity.id);
    const known = { ...identity, name: seated?.name ?? identity.name };
    const resume = () => sit(known, room, projecting || tab?.watch);
    const joinAsAnother = () =>
      projecting
        ? sit({ ...newIdentity(), name: t("screen.title") }, room, true)
        : askName(newIdentity(), room);

    if (tab?.active) return resume();
    // A big screen is a spectator of its own, unless being the host is what gives it a Start button.
    if (projecting && (!identity.id || room.host !== identity.id)) return joinAsAnother();

    const connected = seated && playerOf(room, seated.id)?.connected !== false;
    const inAnotherTab = connected && (await isHeldByAnotherTab(socketUrl(code), identity.token));
    if (signal.aborted) return;
    const choices = { resume, joinAsAnother };
    if (inAnotherTab) show(() => (projecting ? screenChoicePage(choices) : secondTabPage(seated, choices)));
    else if (projecting || seated || identity.rooms.includes(code)) resume();
    else askName(identity, room);
  }

  /** @type {(identity: Identity, room: Room, refused?: boolean) => void} */
  function askName(identity, room, refused = false) {
    show(() =>
      namePage({ room, name: identity.name, refused }, (name, watch) =>
        sit({ ...identity, name }, room, watch),
      ),
    );
  }

  /**
   * @param {Identity} identity
   * @param {Room} room
   * @param {boolean} [watch]
   * @param {Ending} [before] how the last try ended
   */
  function sit(identity, room, watch, before) {
    const sitting = new AbortController();
    let me = identity;
    let watching = watch;
    /** @type {Store | undefined} */
    let following;

    const keep = onChange(
      (/** @type {string} */ id, /** @type {string} */ name, /** @type {boolean} */ spectator) => {
        me = { ...me, id, name };
        watching = spectator;
        keepSeat(code, me, spectator);
      },
    );

    /** @param {Store} store */
    async function seated(store) {
      following = store;
      store.dispatch({ type: "muted", players: [recall("muted") ?? []].flat().map(String) });
      const playNow = tabSeat()?.playNow;
      const keepUp = () => {
        const { room, you } = store.state;
        const person = personOf(room, you);
        if (person) keep(you, person.name, isWatching(store.state));
      };
      keepUp();
      store.subscribe(keepUp, sitting.signal);

      const context = new RoomContext(store, seat, sitting.signal);
      if (playNow) {
        await Promise.all([
          context.act({ type: "addBot", level: "easy" }),
          context.act({ type: "start", now: true }),
        ]);
      }
      /** @param {(context: RoomContext) => HTMLElement} page */
      const open = (page) =>
        sitting.signal.aborted || show((screen) => page(new RoomContext(store, seat, screen)));
      if (projecting) context.need(bigScreen, ({ bigScreenPage }) => open(bigScreenPage));
      else open(roomPage);
    }

    /** @param {Ending} ending */
    function ended(ending) {
      sitting.abort();
      // The same page again would look as if nothing had been tried.
      if (ending === before && !following) toast(explain(ending));
      const retry = () => sit(me, room, watching, ending);
      const watchInstead = ending === "room_full" && !watching ? () => sit(me, room, true) : undefined;
      if (ending === "bad_request") askName(me, room, true);
      else if (ending !== "replaced") turnAway(({ deadEndPage }) => deadEndPage(ending, retry, watchInstead));
      else {
        yieldSeat();
        turnAway(({ movedPage }) => movedPage(retry));
      }
    }

    wait(null);
    const seat = new Seat(
      socketUrl(code),
      { ...identity, watch },
      {
        seated,
        ended,
        delayed: wait,
        diagnose: () => diagnoseSocket(code),
        ponged: (version) => following && reloadIfOutdated(version, following.state),
      },
    );
    signal.addEventListener("abort", () => {
      sitting.abort();
      seat.leave();
    });
    seat.probeOnWaking(sitting.signal);
  }

  wait(null);
  lookUp(0);
}
