// Rooms for the unit tests, written as boards.

import { boardOf } from "../../static/game/board.js";
import { stateFrom } from "../../static/game/reducer.js";
import "./modes.js";

/** A board from rows such as "1 2 1". Tile ids count the cells in reading order, from 1. */
export const board = (...rows) => boardOf(rows.map((row) => row.trim().split(/\s+/).map(Number)));

export const player = (id, seat, fields = {}) => ({
  id,
  name: id,
  seat,
  badge: seat - 1,
  score: 0,
  wins: 0,
  connected: true,
  ready: false,
  ...fields,
});

/** What the server tells Mei, who is racing Bo on the given rows. */
export const stateMessage = (...rows) => ({
  type: "state",
  seq: 10,
  you: "mei",
  chat: [],
  room: {
    phase: "playing",
    round: 1,
    host: "mei",
    mode: "race",
    gravity: "none",
    settings: { ring: true },
    watchers: [],
    players: [player("mei", 1), player("bo", 2)],
    board: board(...rows),
  },
});

export const racing = (...rows) => stateFrom(stateMessage(...rows));

export const tileIds = (room) => room.board.tiles.map((tile) => tile.id);
export const scores = (room) => room.players.map(({ score }) => score);

/** A state as JSON would carry it, without the fields that are undefined. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

/** A board as rows of tile ids, with 0 for an empty cell. */
export function picture({ rows, cols, tiles }) {
  const cells = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const { id, row, col } of tiles) cells[row - 1][col - 1] = id;
  return cells;
}
