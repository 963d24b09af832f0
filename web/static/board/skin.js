// What a board's tiles show: our own drawings, or the faces of a pack.

/** @import {Faces, Tile} from "../game/protocol.js" */
/** @import {Pack} from "../net/packs.js" */
import { packNamed } from "../net/packs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { fittedSize } from "./fit-text.js";
import { FACE_DOWN, tileBody } from "./tile.js";
import { lookOf, tileSet } from "./tile-set.js";
import "./skin.css";

/**
 * @typedef {object} Skin
 * @property {unknown[]} key is the same for as long as the tiles look the same
 * @property {(tile: Tile) => HTMLElement} body
 * @property {(tile: Tile) => string} name
 */

/** @type {(faces?: Partial<Faces>) => Skin} */
export function skinOf(faces) {
  const pack = faces?.pack ? packNamed(faces.pack) : null;
  // Our own drawings would show which tiles pair, so the tiles stay face down until the pack has come.
  if (pack === undefined) return { key: [], body: () => tileBody(FACE_DOWN), name: () => t("board.covered") };
  if (pack === null)
    return { key: [tileSet()], body: ({ kind }) => tileBody(kind), name: ({ kind }) => lookOf(kind).name };
  const faceOf = (/** @type {Tile} */ { id }) => faces?.tiles?.[id - 1] ?? 0;
  return {
    key: [pack, faces],
    body: (tile) => packBody(pack, faceOf(tile)),
    name: (tile) => faceName(pack, faceOf(tile)),
  };
}

/** @type {(pack: Pack, face: number) => string} `face` is twice an entry's number, and one more for its second side */
export const faceName = ({ pairs }, face) =>
  pairs[face >> 1][face % 2] || t("pack.picture", { number: (face >> 1) + 1 });

/** @type {(pack: Pack, face: number) => HTMLElement} */
export function packBody({ pairs, pictures }, face) {
  const [text, picture] = [pairs[face >> 1][face % 2], pictures?.[face >> 1]];
  if (text) return wordBody(text, face % 2);
  const el = h("span", { class: "tile-body photo-face" });
  if (picture) el.style.backgroundImage = `url("${pictureUrl(picture)}")`;
  return el;
}

/** @param {string} picture in base64 */
export const pictureUrl = (picture) => `data:image/jpeg;base64,${picture}`;

/** @type {(text: string, side: number) => HTMLElement} */
export function wordBody(text, side) {
  const words = h("bdi", {}, text);
  words.style.fontSize = fittedSize(text);
  return h("span", { class: side ? "tile-body word second-side" : "tile-body word" }, words);
}
