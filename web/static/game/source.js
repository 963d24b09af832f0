// Where a board comes from.

/** @import {Room, Settings, Tile} from "./protocol.js" */

/** @type {(settings: Settings) => boolean} */
export const isRectangle = ({ outline, ownBoard }) => !outline && !ownBoard;

/**
 * Whether players made the board or its tiles. It can then be as easy as they like, and so sets no best.
 *
 * @type {(settings: Settings) => boolean}
 */
export const isHomeMade = ({ ownBoard, pack, outline, shape }) =>
  Boolean(ownBoard || pack || (outline && shape === "none"));

/**
 * Whether two tiles show the same. With words, those of a pair don't.
 *
 * @type {(room: Pick<Room, "faces">, a: Tile, b: Tile) => boolean}
 */
export const lookAlike = ({ faces }, a, b) =>
  faces?.wide ? faces.tiles[a.id - 1] === faces.tiles[b.id - 1] : a.kind === b.kind;
