/** @import {Tile} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
/** @import {TileSet} from "./tile-set.js" */
import { t } from "../language/language.js";
import { glide, h } from "../ui/dom.js";
import { FACES } from "./faces.js";
import { placeOf } from "./layout.js";
import { faceImage, lookOf, tileSet } from "./tile-set.js";

/** The kind of a tile that lies face down. No real tile has it. */
export const FACE_DOWN = 0;

/**
 * What a tile looks like, apart from where it is and what it does.
 *
 * @param {number} kind
 * @param {TileSet} [set] the player's own, unless one is given
 */
export function tileBody(kind, set) {
  if (kind === FACE_DOWN) return h("span", { class: "tile-body face-down" });
  const { id, numbered } = lookOf(kind, set);
  const number = numbered && h("span", { class: "tile-number" }, kind);
  const el = h("span", { class: "tile-body", "data-face": id }, number);
  el.style.backgroundImage = faceImage(id);
  return el;
}

/**
 * A tile that is only decoration.
 *
 * @param {(typeof FACES)[number]} face
 */
export const looseTile = (face) =>
  h("span", { class: "loose-tile" }, tileBody(FACES.indexOf(face) + 1, "pictures"));

/** A tile on a board. It touches the page only when something about it has changed. */
export class TileView {
  /** Where it is on the screen, in cells. */
  x = -1;
  y = -1;
  #playable;
  /** @type {Layout | undefined} */
  #layout;
  #selected = false;
  #hinted = false;

  /**
   * @param {Tile} tile
   * @param {boolean} playable whether it is a button, or only a picture of one
   */
  constructor({ id, kind }, playable) {
    this.id = id;
    this.kind = kind;
    this.#playable = playable;
    const asButton = { type: "button", "data-tile": id, tabindex: -1, "aria-pressed": "false" };
    this.el = h(playable ? "button" : "span", { class: "tile", ...(playable && asButton) }, tileBody(kind));
  }

  /** @type {(tile: Tile, layout: Layout, selected: boolean, hinted: boolean) => void} */
  draw({ row, col }, layout, selected, hinted) {
    const { el } = this;
    const { x, y } = placeOf(layout, [row, col]);
    if (selected !== this.#selected) {
      this.#selected = el.classList.toggle("selected", selected);
      if (this.#playable) el.setAttribute("aria-pressed", String(selected));
    }
    if (x === this.x && y === this.y && hinted === this.#hinted && layout === this.#layout) return;
    // It glides when the game moves it, not when the screen turns.
    if (layout === this.#layout && (x !== this.x || y !== this.y)) glide(el, this.x - x, this.y - y);
    this.#layout = layout;
    this.x = x;
    this.y = y;
    this.#hinted = el.classList.toggle("hinted", hinted);
    // A transform at rest would make each tile a piece for the compositor to sort through in every frame.
    el.style.left = `${(100 * x) / layout.across}%`;
    el.style.top = `${(100 * y) / layout.down}%`;
    if (this.#playable) el.setAttribute("aria-label", this.name + (hinted ? `, ${t("board.hinted")}` : ""));
  }

  get name() {
    return t("tile", { face: lookOf(this.kind).name, row: this.y + 1, col: this.x + 1 });
  }
}

/** A browser paints a whole stacking context again when one thing in it changes, so tiles come in small ones. */
const BATCH = 30;

/**
 * Keeps a view in the layer for each tile. A view is never moved once it is in, so it keeps its focus.
 *
 * @param {HTMLElement} layer
 * @param {boolean} playable
 * @returns {(tiles: Tile[]) => TileView[]} returns the views, in the order of the tiles
 */
export function tileLayer(layer, playable) {
  /** @type {HTMLElement[]} */
  const batches = [];
  /** @type {Map<number, TileView>} */
  const views = new Map();
  let drawnIn = tileSet();

  /** @param {Tile} tile */
  function viewOf(tile) {
    const old = views.get(tile.id);
    // Ids start again in each round, so an id alone could bring back an old face.
    if (old?.kind === tile.kind && drawnIn === tileSet()) return old;
    old?.el.remove();
    const view = new TileView(tile, playable && tile.kind !== FACE_DOWN);
    const batch = Math.floor(tile.id / BATCH);
    while (batches.length <= batch) batches.push(layer.appendChild(h("div", { class: "batch" })));
    batches[batch].append(view.el);
    views.set(tile.id, view);
    return view;
  }

  return (tiles) => {
    const present = tiles.map(viewOf);
    drawnIn = tileSet();
    if (views.size > present.length) {
      const kept = new Set(present);
      for (const view of views.values()) if (!kept.has(view) && views.delete(view.id)) view.el.remove();
    }
    return present;
  };
}
