// Which drawings stand for the kinds. It is each player's own choice, and the room never hears of it.

import { t } from "../language/language.js";
import { recall, remember } from "../player/memory.js";
import { loadSprites } from "../ui/art.js";
import { FACES, faceOf } from "./faces.js";

export const TILE_SETS = /** @type {const} */ (["pictures", "mahjong"]);

/** @typedef {(typeof TILE_SETS)[number]} TileSet */

const SUITS = /** @type {const} */ (["dots", "bamboo", "characters"]);
// biome-ignore format: they read as one list
const HONOURS = /** @type {const} */ (["red", "green", "white", "east", "plum", "south", "west", "north", "orchid"]);

/** @type {TileSet} */
let current = "pictures";

export const tileSet = () => current;

/** Says "change" when the set is another. */
export const tileSets = new EventTarget();

/** Without its drawings the player's choice waits for the next visit, and the game goes on. */
export async function loadTileSet() {
  if (recall("tiles") === "mahjong") await chooseTileSet("mahjong").catch(() => {});
  // In the lobby there is time to spare, and at the deal there is none.
  prepareImages(FACES.map((_, i) => lookOf(i + 1).id));
}

/** @param {TileSet} set */
export async function chooseTileSet(set) {
  if (set === "mahjong" && !document.getElementById("mahjong-red")) await loadSprites(["mahjong.svg"]);
  remember("tiles", set);
  current = set;
  tileSets.dispatchEvent(new Event("change"));
}

/**
 * A kind's drawing and its name.
 *
 * @param {number} kind
 * @param {TileSet} [set]
 */
export function lookOf(kind, set = current) {
  const { name, index, numbered } = faceOf(kind);
  const look = set === "mahjong" ? mahjong(index) : { id: `face-${name}`, name: t(`face.${name}`) };
  return { ...look, numbered, name: numbered ? `${look.name} (${kind})` : look.name };
}

/**
 * A small deal has only the first few kinds, so the suits and the honours take turns.
 *
 * @param {number} index
 */
function mahjong(index) {
  const suit = SUITS[index % 4];
  const rank = Math.floor(index / 4);
  if (!suit) return { id: `mahjong-${HONOURS[rank]}`, name: t(`mahjong.${HONOURS[rank]}`) };
  return { id: `mahjong-${suit}-${rank + 1}`, name: t(`mahjong.${suit}`, { count: rank + 1 }) };
}

// A face is a background image, not an <svg> in the page. Hundreds of those are thousands of elements to
// style and paint, which cost a slow phone several frames on every tap.

/** @type {Map<string, HTMLImageElement>} holding each keeps it in the browser's cache, ready to draw */
const images = new Map();

/**
 * @param {string} id of a symbol in the page's sprites
 * @returns {string} a value for `background-image`
 */
export function faceImage(id) {
  let image = images.get(id);
  if (!image) {
    const symbol = new XMLSerializer().serializeToString(/** @type {Node} */ (document.getElementById(id)));
    image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(symbol.replaceAll("symbol", "svg"))}`;
    images.set(id, image);
  }
  return `url("${image.src}")`;
}

/**
 * Makes images before they are needed, one in each task, so that a deal doesn't wait for them all.
 *
 * @param {string[]} ids
 */
function prepareImages(ids) {
  const next = ids.find((id) => !images.has(id));
  if (!next) return;
  faceImage(next);
  setTimeout(prepareImages, 0, ids);
}
