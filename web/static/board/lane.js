/** @import {Tile} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Skin} from "./skin.js" */
import { h } from "../ui/dom.js";
import { glide } from "../ui/motion.js";
import { placeOf } from "./layout.js";
import { FACE_DOWN, TileView } from "./tile.js";

/**
 * A lane of tiles, as a stack of shelves. Each shelf holds one tile and the next shelf, so all that lies on a
 * pair falls as one element. An animation for each tile would cost a slow phone several frames for every pair.
 */
export class LaneView {
  el = h("div", { class: "lane" });
  /** @type {TileView[]} those that are on the board */
  views = [];
  /** A shelf's `x` and `y` are in cells from the one that holds it. It outlasts its tile, which may come back. */
  #shelves;
  /** @type {Tile[]} */
  #tiles = [];
  /** @type {Layout | undefined} */
  #layout;

  /**
   * @param {Tile[]} tiles from the floor up
   * @param {boolean} playable
   * @param {Skin} skin
   */
  constructor(tiles, playable, skin) {
    let below = this.el;
    this.#shelves = tiles.map((tile) => {
      below = below.appendChild(h("div", { class: "shelf" }));
      return { el: below, x: 0, y: 0, view: new TileView(tile, playable && tile.kind !== FACE_DOWN, skin) };
    });
  }

  /**
   * @param {Tile[]} tiles
   * @param {Layout} layout
   * @returns {boolean} false if it has no shelves for them in that order, and so must be replaced
   */
  draw(tiles, layout) {
    const steady = layout === this.#layout;
    if (steady && tiles.length === this.#tiles.length && tiles.every((tile, i) => tile === this.#tiles[i]))
      return true;
    // Ids start again in each round, so an id alone could bring back an old face.
    const shelved = this.#shelves.map(({ view }) =>
      tiles.find(({ id, kind }) => id === view.id && kind === view.kind),
    );
    const held = shelved.filter(Boolean);
    if (tiles.some((tile, i) => tile !== held[i])) return false;

    this.#tiles = tiles;
    this.#layout = layout;
    this.views = [];
    const below = { x: 0, y: 0 };
    for (const [i, shelf] of this.#shelves.entries()) {
      const { el, view } = shelf;
      const tile = shelved[i];
      if (tile) {
        view.moveTo(placeOf(layout, [tile.row, tile.col]));
        if (!view.el.parentNode) el.append(view.el);
        this.views.push(view);
      } else if (view.el.parentNode) {
        // If it comes back, it must not be selected or shake again.
        view.mark(false, false);
        view.el.classList.remove("shaking");
        view.el.remove();
      }

      const x = tile ? view.x - below.x : shelf.x;
      const y = tile ? view.y - below.y : shelf.y;
      if (!steady || x !== shelf.x || y !== shelf.y) {
        // It glides when the game moves it, not when the screen turns.
        if (steady) glide(el, shelf.x - x, shelf.y - y);
        // The bottom margin puts the tile that follows back at the corner of its own shelf.
        el.style.margin = `${y * layout.height}px 0 ${-(y + 1) * layout.height}px ${x * layout.width}px`;
        Object.assign(shelf, { x, y });
      }
      below.x += x;
      below.y += y;
    }
    return true;
  }
}
