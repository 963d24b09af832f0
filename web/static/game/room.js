/** @import {Mode, Player, Room, RoomEvent, Watcher} from "./protocol.js" */
import { afterFalls, withoutPair } from "./board.js";

const GUEST_COUNTDOWN = 10;

/**
 * Returns the room after an event. Like the server's Apply, it decides nothing: events carry their results.
 *
 * @param {Room} room
 * @param {RoomEvent} event
 * @param {string} you whose board the room holds, in a sprint
 * @returns {Room}
 */
export function apply(room, event, you) {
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
      const others = without(room, event.player);
      return event.stays ? { ...others, removed: [...(room.removed ?? []), event.stays] } : others;
    }
    case "delegated":
      return { ...room, guestsMayStart: event.guestsMayStart || undefined };
    case "released":
      return changePlayer(room, event.player, () => ({ waitUntil: undefined }));
    case "hosted":
      return { ...room, host: event.player };
    case "renamed": {
      const { player, name } = event;
      const watchers = room.watchers.map((watcher) =>
        watcher.id === player ? { ...watcher, name } : watcher,
      );
      return changePlayer({ ...room, watchers }, player, () => ({ name }));
    }
    case "screened":
      return changePlayer(room, event.player, () => ({ screen: event.screen }));
    case "readied":
      return changePlayer(room, event.player, () => ({ ready: event.ready }));
    case "teamed":
      return changeAll(room, ({ id, team }) => ({ team: event.teams[id] ?? team }));
    case "configured":
      return { ...room, settings: event.settings };
    case "locked":
      return { ...room, locked: event.locked };
    case "countdown":
      return {
        ...room,
        phase: "countdown",
        startsAt: event.startsAt,
        next: event.next,
        startedBy: event.startedBy,
      };
    case "cancelled":
      return { ...afterCountdown(room), phase: event.phase };
    case "started":
      return deal(room, event);
    case "matched": {
      const scored = givePair(afterMove(room, event), event.player, event.waitUntil);
      if (!room.board || !onMyBoard(room, event, you)) return scored;
      return { ...scored, board: afterFalls(withoutPair(room.board, event), event.moved) };
    }
    case "credited": {
      const taken = changePlayer(room, event.from, ({ score }) => ({
        score: score - 1,
        waitUntil: undefined,
      }));
      return givePair(taken, event.to, event.waitUntil);
    }
    case "shuffled":
      return {
        ...changeAll(afterMove(event.by ? helped(room) : room, event), () => ({ hint: undefined })),
        board: onMyBoard(room, event, you) ? event.board : room.board,
        coop: room.coop && {
          ...room.coop,
          hint: undefined,
          shuffles: room.coop.shuffles - (event.by ? 1 : 0),
        },
      };
    case "hinted": {
      const hint = { a: event.a, b: event.b };
      if (event.player) return changePlayer(helped(room), event.player, () => ({ hint }));
      return { ...room, coop: room.coop && { ...room.coop, hint, hints: room.coop.hints - 1 } };
    }
    case "undone": {
      const { tiles = [], moved } = event;
      const { board, undos = 0, redos = 0 } = room;
      return {
        ...changePlayer(helped(room), event.player, ({ score }) => ({
          score: score - tiles.length / 2,
          hint: undefined,
        })),
        board:
          board &&
          afterFalls({ ...board, tiles: [...board.tiles, ...tiles].sort((p, q) => p.id - q.id) }, moved),
        undos: undos - 1,
        redos: redos + 1,
      };
    }
    case "paused":
      return { ...room, pausedAt: event.pausedAt, board: null };
    case "resumed":
      return { ...room, pausedAt: undefined, startedAt: event.startedAt, board: event.board };
    case "cleared":
      return {
        ...changePlayer(room, event.player, () => ({ clearedAt: event.at, time: event.time })),
        endsAt: event.endsAt,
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
  const { round, board, players, mode, gravity, series, teamWins, endsAt, coop, assisted, day } = event;
  const { code, host, locked, settings, watchers, daily, guestsMayStart } = room;
  const nextLevel = coop && coop.level > 1;
  /** @type {(player: Player) => Player} */
  const afresh = ({ waitUntil, hint, clearedAt, time, carried = 0, ...player }) => ({
    ...player,
    score: 0,
    ready: false,
    wins: event.newSeries ? 0 : player.wins,
    carried: (nextLevel && carried + player.score) || undefined,
  });
  return {
    ...{ code, host, locked, settings, watchers, daily, guestsMayStart },
    ...{ round, board, mode, gravity, series, teamWins, endsAt, coop, assisted, day },
    phase: "playing",
    pairs: board.tiles.length / 2,
    startedAt: event.at,
    players: room.players.filter(({ id }) => players.includes(id)).map(afresh),
    removed: nextLevel ? room.removed?.map(afresh) : undefined,
  };
}

/** @type {(room: Room) => Room} */
const afterCountdown = ({ startsAt, next, startedBy, ...room }) => room;

/** @type {(room: Room, move: {redos?: number}) => Room} */
const afterMove = (room, { redos }) =>
  room.mode === "solo" ? { ...room, undos: (room.undos ?? 0) + 1, redos } : room;

/** @type {(room: Room) => Room} */
const helped = (room) => (room.mode === "solo" ? { ...room, assisted: true } : room);

/** @type {(room: Room, id: string) => Player | undefined} */
export const playerOf = (room, id) => room.players.find((player) => player.id === id);

/** @type {(room: Room, id: string) => Player | Watcher | undefined} */
export const personOf = (room, id) =>
  playerOf(room, id) ?? room.watchers.find((watcher) => watcher.id === id);

/** @type {(room: Room) => boolean} */
export const betweenRounds = ({ phase }) => phase === "lobby" || phase === "finished";

/**
 * The mode of the round that is on the screen, or about to be.
 *
 * @type {(room: Room) => Mode}
 */
export const modeOf = ({ phase, mode, settings }) => (phase !== "countdown" && mode) || settings.mode;

/**
 * How many seconds the countdown that is running has in all.
 *
 * @type {(room: Room) => number}
 */
export const countdownOf = ({ startedBy, settings }) => (startedBy ? GUEST_COUNTDOWN : settings.countdown);

/** @type {(room: Room, move: {player?: string}, you: string) => boolean} */
export const onMyBoard = (room, { player }, you) => room.mode !== "sprint" || !player || player === you;

/** @type {(room: Room, id: string, waitUntil?: number) => Room} */
export const givePair = (room, id, waitUntil) =>
  changePlayer(room, id, ({ score }) => ({ score: score + 1, waitUntil, hint: undefined }));

/** @type {(room: Room, id: string) => Room} */
const without = (room, id) => ({
  ...room,
  players: room.players.filter((player) => player.id !== id),
  watchers: room.watchers.filter((watcher) => watcher.id !== id),
});

/** @type {(room: Room, change: (player: Player) => Partial<Player>) => Room} */
const changeAll = (room, change) => ({
  ...room,
  players: room.players.map((player) => ({ ...player, ...change(player) })),
});

/** @type {(room: Room, id: string, change: (player: Player) => Partial<Player>) => Room} */
const changePlayer = (room, id, change) => ({
  ...room,
  players: room.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
});
