/** @import {Board, Fall, Gravity, Tile} from "./protocol.js" */

/**
 * A lane is a run of cells whose tiles pack toward its floor. `back` is the step that leads away from it.
 *
 * @typedef {(position: number, length: number) => {floor: number, back: number}} LaneOf
 */

/** @type {LaneOf} */
const forward = (_, length) => ({ floor: length, back: -1 });
/** @type {LaneOf} */
const backward = () => ({ floor: 1, back: 1 });
/** @type {LaneOf} */
const inward = (position, length) => {
  const half = Math.floor(length / 2);
  return position <= half ? { floor: half, back: -1 } : { floor: half + 1, back: 1 };
};
/** @type {LaneOf} */
const outward = (position, length) => (position <= length / 2 ? backward : forward)(position, length);

/**
 * `turned` is what a gravity looks like on a board whose rows run down the screen.
 *
 * @type {Partial<Record<Gravity, {along: "row" | "col", laneOf: LaneOf, turned: Gravity}>>}
 */
const PULLS = {
  down: { along: "row", laneOf: forward, turned: "right" },
  up: { along: "row", laneOf: backward, turned: "left" },
  left: { along: "col", laneOf: backward, turned: "up" },
  right: { along: "col", laneOf: forward, turned: "down" },
  "in-horizontal": { along: "col", laneOf: inward, turned: "in-vertical" },
  "out-horizontal": { along: "col", laneOf: outward, turned: "out-vertical" },
  "in-vertical": { along: "row", laneOf: inward, turned: "in-horizontal" },
  "out-vertical": { along: "row", laneOf: outward, turned: "out-horizontal" },
};

export const GRAVITIES = /** @type {Gravity[]} */ (["none", ...Object.keys(PULLS)]);

/**
 * A gravity as the player sees it. Turning twice turns back, so this also says which to ask the server for.
 *
 * @type {(gravity: Gravity, turned: boolean) => Gravity}
 */
export const asSeen = (gravity, turned) => (turned && PULLS[gravity]?.turned) || gravity;

/**
 * The tiles of each lane, from its floor up. Without gravity the lanes are the rows, from their ends.
 *
 * @param {Board} board
 * @param {Gravity} gravity
 * @returns {Tile[][]} a lane keeps its index from board to board, and an empty one is a hole
 */
export function lanesOf(board, gravity) {
  const { along, laneOf } = PULLS[gravity] ?? { along: "col", laneOf: forward };
  const length = board[`${along}s`];
  const cells = Array.from({ length: length + 1 }, (_, position) => laneOf(position, length));
  /** @type {Tile[][]} */
  const lanes = [];
  for (const tile of board.tiles) {
    const { floor, back } = cells[tile[along]];
    const lane = 2 * (along === "row" ? tile.col : tile.row) + Number(back > 0);
    lanes[lane] ??= [];
    lanes[lane][(tile[along] - floor) * back] = tile;
  }
  return lanes.map((lane) => lane.filter(Boolean));
}

/**
 * Where gravity takes each tile that is not at rest.
 *
 * @param {Board} board
 * @param {Gravity} [gravity]
 * @returns {Fall[]}
 */
export function falls(board, gravity = "none") {
  const pull = PULLS[gravity];
  if (!pull) return [];
  const { along } = pull;
  return lanesOf(board, gravity).flatMap((lane) => {
    const { floor, back } = pull.laneOf(lane[0][along], board[`${along}s`]);
    const landing = (/** @type {number} */ below) => floor + below * back;
    const first = lane.findIndex((tile, i) => tile[along] !== landing(i));
    if (first < 0) return [];
    return lane.slice(first).map(({ id, row, col }, i) => ({ id, row, col, [along]: landing(first + i) }));
  });
}
