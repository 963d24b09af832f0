// With a board each, the room holds everyone's as a placement: the id of the tile in each cell, or 0.

/** @import {Board, Room, RoomEvent} from "./protocol.js" */
import { afterFalls, withoutPair } from "./board.js";

/** @type {WeakMap<number[], Board>} so that a board that hasn't changed is the same object, and isn't redrawn */
const boards = new WeakMap();

/**
 * A player's own board, as the server has confirmed it.
 *
 * @type {(room: Room, id: string) => Board | undefined}
 */
export function ownBoard({ deal, boards: placements }, id) {
  const placement = placements?.[id];
  if (!deal || !placement) return deal;
  let board = boards.get(placement);
  if (!board) {
    const { rows, cols } = deal;
    const kinds = new Map(deal.tiles.map(({ id, kind }) => [id, kind]));
    const tiles = placement.flatMap((id, i) =>
      id ? { id, kind: kinds.get(id) ?? 0, row: 1 + Math.floor(i / cols), col: 1 + (i % cols) } : [],
    );
    board = { rows, cols, tiles };
    boards.set(placement, board);
  }
  return board;
}

/** @type {(room: Room, id: string, board: Board) => Room} */
function withBoard(room, id, board) {
  const placement = Array(board.rows * board.cols).fill(0);
  for (const tile of board.tiles) placement[(tile.row - 1) * board.cols + tile.col - 1] = tile.id;
  boards.set(placement, board);
  return { ...room, boards: { ...room.boards, [id]: placement } };
}

/** @type {(room: Room, event: RoomEvent) => Room} */
export function followOwnBoards(room, event) {
  if (event.type === "started" && event.ownBoards) return { ...room, deal: event.board };
  if (!room.deal) return room;
  switch (event.type) {
    case "matched": {
      const board = ownBoard(room, event.player) ?? room.deal;
      return withBoard(room, event.player, afterFalls(withoutPair(board, event), event.moved));
    }
    case "shuffled":
    case "changed":
      return event.player ? withBoard(room, event.player, event.board) : { ...room, deal: event.board };
    case "removed": {
      const others = Object.entries(room.boards ?? {}).filter(([id]) => id !== event.player);
      return { ...room, boards: others.length > 0 ? Object.fromEntries(others) : undefined };
    }
    default:
      return room;
  }
}
