// Which drawings stand for the kinds. It is each player's own choice, and the room never hears of it.

import { recall, remember } from "../player/memory.js";
import { addSprites, artUrl } from "../ui/art.js";
import { prepareImages } from "../ui/images.js";
import { t } from "../ui/language.js";
import { FACES, faceOf } from "./faces.js";

export const TILE_SETS = /** @type {const} */ (["pictures", "mahjong"]);

/** @typedef {(typeof TILE_SETS)[number]} TileSet */

const SUITS = /** @type {const} */ (["dots", "bamboo", "characters"]);
// biome-ignore format: they read as one list
const HONOURS = /** @type {const} */ (["red", "green", "white", "east", "plum", "south", "west", "north", "orchid"]);

/** @type {TileSet} */
let current = "pictures";
/** @type {TileSet} the last to be chosen, whose drawings may be on their way */
let wanted = current;
/** @type {Promise<unknown> | undefined} */
let mahjongArt;

export const tileSet = () => current;

/** Says "change" when the set is another. */
export const tileSets = new EventTarget();

/** Without its drawings the player's choice waits for the next visit, and the game goes on. */
export async function loadTileSet() {
  if (recall("tiles") === "mahjong") await chooseTileSet("mahjong").catch(() => {});
  // Made now, while the page is idle, so that the first deal doesn't wait for them.
  prepareImages(FACES.map((_, i) => lookOf(i + 1).id));
}

/** @param {TileSet} set */
export async function chooseTileSet(set) {
  wanted = set;
  if (set === "mahjong") {
    mahjongArt ??= fetchMahjong().catch((error) => {
      mahjongArt = undefined;
      throw error;
    });
    await mahjongArt;
  }
  if (wanted !== set) return;
  remember("tiles", set);
  current = set;
  tileSets.dispatchEvent(new Event("change"));
}

/** Few choose this set, so it is not in the bundle. Unlike an import, a fetch that fails can be tried again. */
async function fetchMahjong() {
  const response = await fetch(artUrl("mahjong.svg"));
  if (!response.ok) throw new Error(`mahjong.svg: ${response.status}`);
  addSprites(await response.text());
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
