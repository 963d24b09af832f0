/** @import {Board, Gravity} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Skin} from "./skin.js" */
/** @import {TileView} from "./tile.js" */
import { lanesOf } from "../game/gravity.js";
import { glide } from "../ui/motion.js";
import { LaneView } from "./lane.js";

/** A board with more tiles than this is dealt or shuffled over several frames, so that the page keeps answering. */
const MOST_AT_ONCE = 160;
/** The script's share of each of those frames. Styling and painting what it makes takes several times as long. */
const SHARE_MS = 3;

/**
 * Keeps a view in the layer for each lane of the board.
 *
 * @param {HTMLElement} layer
 * @param {boolean} playable
 * @param {() => void} redraw is called in the next frame, for as long as lanes are missing
 * @returns {(board: Board, gravity: Gravity, layout: Layout, skin: Skin) => {views: TileView[], whole: boolean}}
 */
export function tileLayer(layer, playable, redraw) {
  /** @type {(LaneView | undefined)[]} */
  const lanes = [];
  /** @type {Skin["key"]} */
  let drawnIn = [];
  let waiting = false;

  return (board, gravity, layout, skin) => {
    const sameSkin = skin.key[0] === drawnIn[0] && skin.key[1] === drawnIn[1];
    const wanted = lanesOf(board, gravity);
    /** @type {Map<number, TileView>} */
    const replaced = new Map();
    for (const [i, lane] of lanes.entries()) {
      if (!lane || (sameSkin && lane.draw(wanted[i] ?? [], layout))) continue;
      for (const view of lane.views) replaced.set(view.id, view);
      lane.el.remove();
      lanes[i] = undefined;
    }
    drawnIn = skin.key;

    const gradual = board.tiles.length > MOST_AT_ONCE;
    const deadline = performance.now() + SHARE_MS;
    for (const [i, tiles] of wanted.entries()) {
      if (!tiles || lanes[i] || waiting) continue;
      const lane = new LaneView(tiles, playable, skin);
      lane.draw(tiles, layout);
      layer.insertBefore(lane.el, lanes.slice(i).find(Boolean)?.el ?? null);
      lanes[i] = lane;
      if (!gradual) {
        for (const { el, id, kind, x, y } of lane.views) {
          const old = replaced.get(id);
          if (old?.kind === kind && (old.x !== x || old.y !== y)) glide(el, old.x - x, old.y - y);
        }
      } else if (performance.now() > deadline) {
        waiting = true;
        requestAnimationFrame(() => {
          waiting = false;
          redraw();
        });
      }
    }
    const views = lanes.flatMap((lane) => lane?.views ?? []);
    return { views, whole: views.length === board.tiles.length };
  };
}
