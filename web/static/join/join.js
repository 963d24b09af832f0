// The way from an invite link to a seat in the room, and out again.

/** @import {Room} from "../game/protocol.js" */
/** @import {Trouble} from "../game/reducer.js" */
/** @import {Store} from "../game/store.js" */
/** @import {Ending} from "../net/seat.js" */
/** @import {Identity} from "../player/identity.js" */
import { isWatching } from "../game/reducer.js";
import { personOf, playerOf } from "../game/room.js";
import { diagnoseSocket, fetchRoom, socketUrl, troubleFor } from "../net/api.js";
import { startAfresh } from "../net/me.js";
import { Seat } from "../net/seat.js";
import { backoff } from "../net/socket.js";
import { isHeldByAnotherTab } from "../net/tabs.js";
import { onBigScreen, urlOf } from "../net/urls.js";
import { deadEndPage, membersOnlyPage, movedPage } from "../page/dead-end.js";
import { showNotice } from "../page/notice.js";
import { withStyles } from "../page/on-demand.js";
import { showLimit, showTrouble } from "../page/trouble.js";
import { randomAvatar } from "../player/avatars.js";
import { browserIdentity, keepSeat, newIdentity, tabSeat, yieldSeat } from "../player/identity.js";
import { recall } from "../player/memory.js";
import { listed } from "../player/profile.js";
import { RoomContext } from "../room/context.js";
import { nextMode } from "../room/mode.js";
import { reloadIfOutdated } from "../room/presence.js";
import { explain, t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { show } from "../ui/screen.js";
import { toast } from "../ui/toast.js";
import { namePage, screenChoicePage, secondTabPage, waitingPage } from "./entrance.js";
import { roomPage } from "./room-page.js";

/**
 * The code of any but the usual page is fetched.
 *
 * @param {Room} room
 */
async function pageFor(room) {
  const own = nextMode(room).pages?.();
  if (own) return (await withStyles(own))[onBigScreen() ? "bigScreenPage" : "roomPage"];
  return onBigScreen() ? (await withStyles(import("../big-screen/big-screen.js"))).bigScreenPage : roomPage;
}

/**
 * @param {string} code
 * @param {AbortSignal} signal says when the player has gone to another page
 */
export function join(code, signal) {
  const projecting = onBigScreen();
  /** @type {Trouble | null} */
  let shown = null;
  /** @param {Trouble | null} trouble the same one again leaves the page, and the focus, as they are */
  function wait(trouble) {
    if (!trouble || trouble !== shown) show(() => waitingPage(trouble));
    shown = trouble;
  }

  /** @param {number} failures */
  async function lookUp(failures) {
    const reply = await fetchRoom(code);
    if (signal.aborted) return;
    if (reply.ok) return enter(reply.value);
    if (reply.reason === "no_room") return show(() => deadEndPage("no_room"));
    wait(troubleFor(reply.reason));
    showLimit(reply);
    setTimeout(() => lookUp(failures + 1), backoff(failures));
  }

  /** @param {Room} room */
  async function enter(room) {
    const path = nextMode(room).pathFor?.(room);
    if (path) return location.replace(urlOf(path));
    const tab = tabSeat();
    const identity = tab?.identity ?? browserIdentity();
    const seated = personOf(room, identity.id);
    // A new visit brings the browser's name, which may have been changed since.
    const known = { ...identity, name: tab && seated && !seated.nameGiven ? seated.name : identity.name };
    const resume = () => takeSeat(known, room, projecting || tab?.watch);
    const joinAsAnother = () =>
      projecting
        ? takeSeat({ ...newIdentity(), name: t("screen.title") }, room, true)
        : askName(newIdentity(), room);

    if (tab?.active) return resume();
    // A big screen joins as a new spectator. Only the host's keeps their identity, which its Start button needs.
    if (projecting && (!identity.id || room.host !== identity.id)) return joinAsAnother();

    const connected = seated && playerOf(room, seated.id)?.connected !== false;
    const inAnotherTab = connected && (await isHeldByAnotherTab(socketUrl(code), identity.token));
    if (signal.aborted) return;
    // Only the server can say who is a member of a closed club.
    const isMyClub = identity.name && (listed("clubs").includes(code) || room.club?.membersOnly);
    const choices = { resume, joinAsAnother };
    if (inAnotherTab) show(() => (projecting ? screenChoicePage(choices) : secondTabPage(seated, choices)));
    else if (projecting || seated || identity.rooms.includes(code) || isMyClub) resume();
    else askName(identity, room);
  }

  /** @type {(identity: Identity, room: Room, refused?: boolean) => void} */
  function askName(identity, room, refused = false) {
    if (room.club?.membersOnly && !refused) return show(() => membersOnlyPage(code));
    // Someone who has yet to see their avatar gets one that nobody here has.
    let avatar = (identity.name && identity.avatar) || randomAvatar([...room.players, ...room.watchers]);
    /** @param {string} chosen */
    const choose = (chosen) => {
      avatar = chosen;
    };
    show(() =>
      namePage({ room, name: identity.name, avatar, refused }, choose, (name, watch) =>
        takeSeat({ ...identity, name, avatar }, room, watch),
      ),
    );
  }

  /**
   * @param {Identity} identity
   * @param {Room} room
   * @param {boolean} [watch]
   * @param {Ending} [before] how the last try ended
   */
  function takeSeat(identity, room, watch, before) {
    const stay = new AbortController();
    const fetching = pageFor(room).catch(() => undefined);
    let me = identity;
    let watching = watch;
    /** @type {Store | undefined} */
    let following;

    /** @type {(id: string, name: string, avatar: string | undefined, spectator: boolean) => void} */
    const keep = onChange((id, name, avatar, spectator) => {
      me = { ...me, id, name, avatar };
      watching = spectator;
      keepSeat(code, me, spectator);
    });

    /** @param {Store} store */
    async function seated(store) {
      following = store;
      store.dispatch({ type: "muted", players: [recall("muted") ?? []].flat().map(String) });
      const bots = tabSeat()?.bots;
      /** A name that was given in this room is not the one to bring to the next. */
      let given = "";
      const keepUp = () => {
        const { room, you } = store.state;
        const person = personOf(room, you);
        if (!person) return;
        if (person.nameGiven) given = person.name;
        const name = person.name === given ? me.name : person.name;
        keep(you, name, person.avatar ?? me.avatar, isWatching(store.state));
      };
      keepUp();
      store.subscribe(keepUp, stay.signal);

      const context = new RoomContext(store, seat, stay.signal);
      if (bots) {
        await Promise.all([
          ...bots.map((level) => context.act({ type: "addBot", level })),
          context.act({ type: "start", now: true }),
        ]);
      }
      const page = await fetching;
      if (stay.signal.aborted) return;
      if (page) show((screen) => page(new RoomContext(store, seat, screen)));
      else showTrouble("offline", () => location.reload());
    }

    /** @param {Ending} ending */
    function ended(ending) {
      stay.abort();
      if (ending === "signed_out") return startAfresh();
      // A retry that fails in the same way shows the same page, so a toast says that it was tried.
      if (ending === before && !following) toast(explain(ending));
      const retry = () => takeSeat(me, room, watching, ending);
      const watchInstead = ending === "room_full" && !watching ? () => takeSeat(me, room, true) : undefined;
      if (ending === "bad_request") askName(me, room, true);
      else if (ending === "locked" && room.club?.membersOnly) show(() => membersOnlyPage(code));
      else if (ending === "removed" && room.club) show(() => deadEndPage("removed_from_club"));
      else if (ending !== "replaced") show(() => deadEndPage(ending, retry, watchInstead));
      else {
        yieldSeat();
        show(() => movedPage(retry));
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
        refused: showLimit,
        diagnose: () => diagnoseSocket(code, showLimit),
        ponged(version, notice) {
          showNotice(notice);
          if (following) reloadIfOutdated(version, following.state);
        },
      },
    );
    signal.addEventListener("abort", () => {
      stay.abort();
      seat.leave();
    });
    seat.probeOnWaking(stay.signal);
  }

  wait(null);
  lookUp(0);
}
