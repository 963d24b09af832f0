/** @import {Tile} from "../game/protocol.js" */
import { h } from "../ui/dom.js";
import { FACE_DOWN, TileView } from "./tile.js";
import { tileSet } from "./tile-set.js";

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
