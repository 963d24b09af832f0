/** @import {Board, Gravity, Tile} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
import { asSeen } from "../game/gravity.js";
import { gravityIcon } from "../ui/art.js";
import { fill, h, replay, setVars } from "../ui/dom.js";
import { keyedList, onChange } from "../ui/redraw.js";
import { effectsLayer } from "./effects.js";
import { layOut } from "./layout.js";
import { listenForTaps } from "./taps.js";
import { FACE_DOWN, tileView } from "./tile.js";

/**
 * Draws a board as big as its element allows. It knows nothing of rooms, so the home page's example is drawn
 * by it too.
 *
 * @param {AbortSignal} signal
 * @param {(tile: number) => void} [onTap] without it the board is only to be looked at
 */
export function boardView(signal, onTap) {
  /** @type {Board | null} */
  let board = null;
  /** @type {number | null} */
  let selected = null;
  /** @type {Layout | undefined} */
  let layout;
  /** @type {ReturnType<typeof tileView>[]} */
  let tiles = [];
  /** @type {Gravity} */
  let gravity = "none";
  /** @type {number[]} */
  let hinted = [];

  const layer = h("div", { class: "tiles" });
  const effects = effectsLayer(() => layout);
  const floor = h("div", { class: "floor" });
  const mat = h("div", { class: "mat" }, floor, layer, effects.el);
  const el = h("div", { class: "board" }, mat);

  // Ids start again in each round, so an id alone could bring back an old face.
  const keyOf = (/** @type {Tile} */ tile) => `${tile.id} ${tile.kind}`;
  const sync = keyedList(layer, keyOf, (tile) => tileView(tile, Boolean(onTap) && tile.kind !== FACE_DOWN));

  const drawFloor = onChange((/** @type {Gravity} */ seen) => {
    floor.dataset.gravity = seen;
    mat.classList.toggle("falling", seen !== "none");
    fill(floor, seen !== "none" && gravityIcon(seen));
  });

  function drawTiles() {
    if (!board || !layout) return;
    drawFloor(asSeen(gravity, layout.turned));
    tiles = sync(board.tiles);
    for (const [i, tile] of board.tiles.entries()) {
      tiles[i].place(tile, layout);
      tiles[i].select(tile.id === selected, hinted.includes(tile.id));
    }
  }

  function fit() {
    if (!board || el.offsetWidth === 0) return;
    layout = layOut(board, { width: el.offsetWidth, height: el.offsetHeight });
    const { across, down, width, height, gutter, scrolls } = layout;
    setVars(mat, { across, down, "cell-w": `${width}px`, "cell-h": `${height}px`, gutter: `${gutter}px` });
    el.classList.toggle("scrolls", scrolls);
    effects.clear();
    drawTiles();
    // Tiles glide when the game moves them, not when the screen turns.
    for (const glide of layer.getAnimations({ subtree: true })) {
      if (glide instanceof CSSTransition) glide.finish();
    }
  }

  const observer = new ResizeObserver(fit);
  observer.observe(el, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
  if (onTap) listenForTaps(mat, () => layout?.scrolls ?? false, onTap);

  return {
    el,
    showPair: effects.showPair,
    callOut: effects.callOut,
    showStreak: effects.showStreak,

    /** Whether its rows run down the screen. Unknown until it has been laid out. */
    turned: () => layout?.turned,

    /** @param {number[]} ids the tiles to point out, in place of any others */
    hint(ids) {
      if (String(ids) === String(hinted)) return;
      hinted = ids;
      drawTiles();
    },

    /**
     * @param {Board} next
     * @param {number | null} nextSelected
     * @param {Gravity} [nextGravity]
     */
    draw(next, nextSelected, nextGravity = "none") {
      if (next === board && nextSelected === selected && nextGravity === gravity) return;
      gravity = nextGravity;
      const resized = next.rows !== board?.rows || next.cols !== board.cols;
      board = next;
      selected = nextSelected;
      if (resized) fit();
      else drawTiles();
    },

    showDeal() {
      replay(layer, "dealt");
    },

    /** @param {number[]} ids */
    shake(...ids) {
      for (const tile of tiles) if (ids.includes(tile.id)) replay(tile.el, "shaking");
    },
  };
}
