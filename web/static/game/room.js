/** @import {AdjournedEvent, Player, Room, RoomEvent, StartedEvent, Watcher} from "./protocol.js" */
/** @import {Reducer} from "./rules.js" */
import { afterFalls, withoutPair } from "./board.js";
import { followOwnBoards } from "./own-boards.js";
import { allRules, hasOwnBoards, rulesNamed, rulesOf } from "./rules.js";

const GUEST_COUNTDOWN = 10;

/**
 * Returns the room after an event. Like the server's Apply, it decides nothing: events carry their results.
 *
 * @param {Room} room
 * @param {RoomEvent} event
 * @param {string} you whose board the room holds, if each player has their own
 * @returns {Room}
 */
export function apply(room, event, you) {
  const next = followOwnBoards(applyShared(room, event, you), event);
  const owner = allRules.find(({ ownEvents }) => event.type in ownEvents);
  const reducers = owner?.ownEvents ?? rulesNamed(next.mode).sharedEvents;
  const reducer = /** @type {Reducer<RoomEvent> | undefined} */ (reducers[event.type]);
  return reducer?.(next, event, room, you) ?? next;
}

/** @type {typeof apply} */
function applyShared(room, event, you) {
  switch (event.type) {
    case "joined": {
      const others = without(room, event.player.id);
      return { ...others, players: [...others.players, event.player].sort((p, q) => p.seat - q.seat) };
    }
    case "watching": {
      const others = without(room, event.watcher.id);
      return { ...others, watchers: [...others.watchers, event.watcher] };
    }
    case "left":
      return playerOf(room, event.player)
        ? changePlayer(room, event.player, () => ({ connected: false, silent: undefined, ready: false }))
        : without(room, event.player);
    case "silence":
      return changePlayer(room, event.player, () => ({ silent: event.silent || undefined }));
    case "removed": {
      const others = { ...without(room, event.player), host: room.host === event.player ? "" : room.host };
      return event.stays ? { ...others, removed: [...(room.removed ?? []), event.stays] } : others;
    }
    case "delegated":
      return { ...room, guestsMayStart: event.guestsMayStart || undefined };
    case "hosted":
      return { ...room, host: event.player };
    case "renamed":
      return changePerson(room, event.player, { name: event.name, nameGiven: event.nameGiven });
    case "avatarSet":
      return changePerson(room, event.player, { avatar: event.avatar });
    case "screened":
      return changePlayer(room, event.player, () => ({ screen: event.screen }));
    case "readied":
      return changePlayer(room, event.player, () => ({ ready: event.ready }));
    case "configured":
      return { ...room, settings: event.settings };
    case "moderated":
      return underRules(room, event.house);
    case "locked":
      return { ...room, locked: event.locked };
    case "chartered":
      return { ...room, club: event.club };
    case "disbanded":
      return { ...room, club: undefined };
    case "adjourned":
      return adjourn(underRules(room, event.house), event);
    case "countdown":
      return { ...room, phase: "countdown", startsAt: event.startsAt, startedBy: event.startedBy };
    case "cancelled":
      return { ...afterCountdown(room), phase: event.phase };
    case "started":
      return deal(room, event);
    case "matched": {
      const scored = givePair(room, event.player);
      if (!room.board || !onMyBoard(room, event, you)) return scored;
      return { ...scored, board: afterFalls(withoutPair(room.board, event), event.moved) };
    }
    case "credited":
      return givePair(
        changePlayer(room, event.from, ({ score }) => ({ score: score - 1 })),
        event.to,
      );
    case "shuffled":
    case "changed":
      return {
        ...changeAll(room, ({ id }) => (onMyBoard(room, event, id) ? { hint: undefined } : {})),
        board: onMyBoard(room, event, you) ? event.board : room.board,
      };
    case "hinted":
      return changePlayer(room, event.player, () => ({ hint: { a: event.a, b: event.b } }));
    case "cleared":
      return {
        ...changePlayer(room, event.player, () => ({ clearedAt: event.at, time: event.time })),
        endsAt: event.endsAt,
      };
    case "paused":
      return { ...room, pausedAt: event.pausedAt, board: null };
    case "resumed":
      return {
        ...room,
        pausedAt: undefined,
        startedAt: event.startedAt,
        endsAt: event.endsAt,
        board: event.board,
      };
    case "finished": {
      const { type, seq, at, ...result } = event;
      const tallied = changeAll(afterCountdown(room), ({ id, wins }) => ({
        wins: result.standings.find(({ player }) => player === id)?.wins ?? wins,
      }));
      return { ...tallied, removed: undefined, ...result, phase: "finished", endedAt: at };
    }
    default:
      return room;
  }
}

/** @type {(room: Room, event: Extract<RoomEvent, {type: "started"}>) => Room} */
function deal(room, event) {
  const { round, board, players, mode, ownBoards, gravity, series, endsAt, faces } = event;
  const { code, host, locked, house, club, settings, watchers, guestsMayStart } = room;
  return {
    ...{ code, host, locked, house, club, settings, watchers, guestsMayStart },
    ...{ round, board, mode, ownBoards, gravity, series, endsAt, faces },
    phase: "playing",
    pairs: board.tiles.length / 2,
    startedAt: event.at,
    players: room.players.filter(({ id }) => players.includes(id)).map((player) => afresh(player, event)),
  };
}

/** @type {(room: Room, event: AdjournedEvent) => Room} a club's room as good as new, with those who stay */
function adjourn({ code, host, house, club, settings, watchers, guestsMayStart, players }, event) {
  const stays = (/** @type {string} */ id) => event.players.includes(id);
  return {
    ...{ code, house, club, settings, watchers, guestsMayStart },
    ...{ phase: "lobby", round: 0, pairs: 0, board: null, locked: false },
    host: stays(host) ? host : "",
    players: players.filter(({ id }) => stays(id)).map((player) => afresh(player, { newSeries: true })),
  };
}

/** @type {(room: Room, house: NonNullable<Room["house"]>) => Room} */
function underRules(room, house) {
  const next = { ...room, house: Object.keys(house).length > 0 ? house : undefined };
  if (!room.house?.handOutNames || house.handOutNames) return next;
  const watchers = room.watchers.map(({ nameGiven, ...watcher }) => watcher);
  return changeAll({ ...next, watchers }, () => ({ nameGiven: undefined }));
}

/**
 * A player as a deal leaves them: with their seat, and nothing from the last round.
 *
 * @type {(player: Player, event: Pick<StartedEvent, "newSeries">) => Player}
 */
export function afresh(player, { newSeries }) {
  const { id, name, nameGiven, connected, seat, badge, avatar, bot, silent, removed, screen } = player;
  const kept = allRules.flatMap(({ seatFields }) => seatFields).map((field) => [field, player[field]]);
  return {
    ...{ id, name, nameGiven, connected, seat, badge, avatar, bot, silent, removed, screen },
    ...Object.fromEntries(kept),
    score: 0,
    ready: false,
    wins: newSeries ? 0 : player.wins,
  };
}

/** @type {(room: Room) => Room} */
const afterCountdown = ({ startsAt, startedBy, ...room }) => room;

/** @type {(room: Room, id: string) => Player | undefined} */
export const playerOf = (room, id) => room.players.find((player) => player.id === id);

/** @type {(room: Room, id: string) => Player | undefined} if they have a part in the round */
export function racerOf(room, id) {
  const player = playerOf(room, id);
  return player && rulesOf(room).plays(room, player) ? player : undefined;
}

/** @type {(room: Room, id: string) => Player | Watcher | undefined} */
export const personOf = (room, id) =>
  playerOf(room, id) ?? room.watchers.find((watcher) => watcher.id === id);

/**
 * Whether a join brings someone who wasn't at the table, and not only a new connection.
 *
 * @type {(before: Room, event: {player: Player}) => boolean}
 */
export const isArrival = (before, { player }) => !playerOf(before, player.id);

/** @type {(room: Room) => boolean} */
export const betweenRounds = ({ phase }) => phase === "lobby" || phase === "finished";

/**
 * How many seconds the countdown that is running has in all.
 *
 * @type {(room: Room) => number}
 */
export const countdownOf = ({ startedBy, settings }) => (startedBy ? GUEST_COUNTDOWN : settings.countdown);

/** @type {(room: Room, move: {player?: string}, you: string) => boolean} */
export const onMyBoard = (room, { player }, you) => !player || player === you || !hasOwnBoards(room);

/** @type {(room: Room, id: string) => Room} */
export const givePair = (room, id) =>
  changePlayer(room, id, ({ score }) => ({ score: score + 1, hint: undefined }));

/** @type {(room: Room, id: string) => Room} */
const without = (room, id) => ({
  ...room,
  players: room.players.filter((player) => player.id !== id),
  watchers: room.watchers.filter((watcher) => watcher.id !== id),
});

/** @type {(room: Room, change: (player: Player) => Partial<Player>) => Room} */
export const changeAll = (room, change) => ({
  ...room,
  players: room.players.map((player) => ({ ...player, ...change(player) })),
});

/** @type {(room: Room, id: string | undefined, change: (player: Player) => Partial<Player>) => Room} */
export const changePlayer = (room, id, change) => ({
  ...room,
  players: room.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
});

/** @type {(room: Room, id: string, change: Partial<Watcher>) => Room} */
const changePerson = (room, id, change) => ({
  ...changePlayer(room, id, () => change),
  watchers: room.watchers.map((watcher) => (watcher.id === id ? { ...watcher, ...change } : watcher)),
});
