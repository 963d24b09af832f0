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
  const laneOf = (/** @type {Tile} */ tile) => pull.laneOf(tile[along], board[`${along}s`]);
  const height = (/** @type {Tile} */ tile) => Math.abs(tile[along] - laneOf(tile).floor);

  /** @type {Map<string, number>} how many tiles have landed in each lane */
  const landed = new Map();
  return [...board.tiles]
    .sort((p, q) => height(p) - height(q))
    .flatMap((tile) => {
      const { floor, back } = laneOf(tile);
      const lane = `${along === "row" ? tile.col : tile.row} ${floor}`;
      const below = landed.get(lane) ?? 0;
      landed.set(lane, below + 1);
      const { id, row, col } = tile;
      return below === height(tile) ? [] : { id, row, col, [along]: floor + below * back };
    });
}
