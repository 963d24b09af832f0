/** @import {Player, Room, RoomEvent} from "./protocol.js" */
import { withoutPair } from "./board.js";

/**
 * Returns the room after an event. Like the server's Apply, it decides nothing: events carry their results.
 *
 * @param {Room} room
 * @param {RoomEvent} event
 * @returns {Room}
 */
export function apply(room, event) {
  switch (event.type) {
    case "joined": {
      const others = room.players.filter((player) => player.id !== event.player.id);
      return { ...room, players: [...others, event.player].sort((p, q) => p.seat - q.seat) };
    }
    case "left":
      return changePlayer(room, event.player, () => ({ connected: false, ready: false }));
    case "removed":
      return { ...room, players: room.players.filter((player) => player.id !== event.player) };
    case "hosted":
      return { ...room, host: event.player };
    case "renamed":
      return changePlayer(room, event.player, () => ({ name: event.name }));
    case "readied":
      return changePlayer(room, event.player, () => ({ ready: event.ready }));
    case "configured":
      return { ...room, settings: event.settings };
    case "locked":
      return { ...room, locked: event.locked };
    case "countdown":
      return { ...room, phase: "countdown", startsAt: event.startsAt };
    case "started": {
      const { startsAt, endedAt, standings, stopped, ...lasting } = room;
      return {
        ...lasting,
        phase: "playing",
        round: event.round,
        board: event.board,
        pairs: event.board.tiles.length / 2,
        startedAt: event.at,
        players: room.players
          .filter((player) => event.players.includes(player.id))
          .map((player) => ({ ...player, score: 0, ready: false })),
      };
    }
    case "matched":
      return {
        ...changePlayer(room, event.player, ({ score }) => ({ score: score + 1 })),
        board: room.board && withoutPair(room.board, event),
      };
    case "shuffled":
      return { ...room, board: event.board };
    case "finished": {
      const { standings, stopped, at } = event;
      const players = room.players.map((player) => ({
        ...player,
        wins: standings.find((standing) => standing.player === player.id)?.wins ?? player.wins,
      }));
      return { ...room, phase: "finished", endedAt: at, standings, stopped, players };
    }
    default:
      return room;
  }
}

/** @type {(room: Room, id: string) => Player | undefined} */
export const playerOf = (room, id) => room.players.find((player) => player.id === id);

/** @type {(room: Room, id: string, change: (player: Player) => Partial<Player>) => Room} */
const changePlayer = (room, id, change) => ({
  ...room,
  players: room.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
});
