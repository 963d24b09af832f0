// Where a board comes from.

/** @import {Pack} from "../net/packs.js" */
/** @import {Faces, Room, Settings, Tile} from "./protocol.js" */

/** @type {(settings: Settings) => boolean} */
export const isRectangle = ({ outline, ownBoard }) => !outline && !ownBoard;

/**
 * Whether players made the board or its tiles. It can then be as easy as they like, and so sets no best.
 *
 * @type {(settings: Settings) => boolean}
 */
export const isHomeMade = ({ ownBoard, pack, outline, shape }) =>
  Boolean(ownBoard || pack || (outline && shape === "none"));

/** @typedef {Pack | null | undefined} RoundPack is null if the tiles are our own, and undefined while they are face down */

/** @type {(pack: Pack, face: number) => string | number} its word, or else its picture's number */
const shownBy = ({ pairs }, face) => pairs[face >> 1][face % 2] || face >> 1;

/**
 * Whether two tiles show the same. With words, those of a pair don't.
 *
 * @type {(room: Pick<Room, "faces">, pack: RoundPack, a: Tile, b: Tile) => boolean}
 */
export function lookAlike({ faces }, pack, a, b) {
  if (!faces || pack === null) return a.kind === b.kind;
  if (!pack) return a.id === b.id;
  return shownBy(pack, faces.tiles[a.id - 1]) === shownBy(pack, faces.tiles[b.id - 1]);
}

/** @type {(room: Pick<Room, "faces">, pack: RoundPack) => boolean} whether any two tiles of the deal show the same */
export const hasTwins = ({ faces }, pack) =>
  !faces || !pack || new Set(faces.tiles.map((face) => shownBy(pack, face))).size < faces.tiles.length;

/**
 * Whether a tile shows an entry's second side. A picture that pairs with itself has none.
 *
 * @type {(faces: Faces, pack: Pack, tile: Tile) => boolean}
 */
export function isAnswer({ tiles }, { pairs }, { id }) {
  const face = tiles[id - 1];
  return face % 2 === 1 && pairs[face >> 1][1] !== "";
}
