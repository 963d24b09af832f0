/** @import {Board, Faces, Gravity, Tile} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
/** @import {TileView} from "./tile.js" */
import { asSeen } from "../game/gravity.js";
import { packs } from "../net/packs.js";
import { isOn, preferences } from "../player/memory.js";
import { gravityIcon } from "../ui/art.js";
import { carried, carry } from "../ui/carry.js";
import { fill, h, replay, setVars } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { announce } from "../ui/toast.js";
import { explain, explainMismatch } from "./blocked.js";
import { effectsLayer } from "./effects.js";
import { keyboard } from "./keyboard.js";
import { isFiddly, LARGE, layOut } from "./layout.js";
import { skinOf } from "./skin.js";
import { listenForTaps } from "./taps.js";
import { FACE_DOWN } from "./tile.js";
import { tileLayer } from "./tile-layer.js";
import { tileSets } from "./tile-set.js";
import { zoomer } from "./zoom.js";
import "./hinted.css";

/** The width of a cell at which a cramped board starts, in pixels. */
const UNCRAMPED = 34;
/** A board that is this near to large is better seen whole. */
const LARGE_SLACK = 3;

/**
 * Draws a board as big as its element allows. It knows nothing of rooms, so the home page's example is drawn
 * by it too.
 *
 * @param {AbortSignal} signal
 * @param {(tile: number) => void} [onTap] without it the board is only to be looked at
 * @param {{zooms?: boolean}} [options] by default, only a board that is played can be zoomed
 */
export function boardView(signal, onTap, { zooms = Boolean(onTap) } = {}) {
  /** @type {Board | null} */
  let board = null;
  /** @type {number | null} */
  let selected = null;
  /** @type {Layout | undefined} */
  let layout;
  /** @type {TileView[]} */
  let tiles = [];
  /** @type {Gravity} */
  let gravity = "none";
  /** @type {Partial<Faces> | undefined} */
  let faces;
  const bodyOf = (/** @type {Tile} */ tile) => skinOf(faces).body(tile);
  /** @type {number[]} */
  let hinted = [];
  /** @type {((cell: Tile) => boolean) | undefined} */
  let covers;

  // As an application, it gets the arrow keys that a screen reader would keep for itself.
  const layer = h("div", { class: "tiles", ...(onTap && { role: "application", tabindex: -1 }) });
  const viewport = h("div", {
    class: "viewport",
    // With no tile to take the focus, it takes that itself, so that the keys can zoom and pan.
    ...(zooms && !onTap && { role: "group", "aria-label": t("zoom.board") }),
  });
  const effects = effectsLayer(() => layout, viewport, bodyOf);
  const floor = h("div", { class: "floor" });
  const mat = h("div", { class: "mat" }, floor, layer, effects.el);
  /** @type {ReturnType<typeof zoomer> | undefined} */
  let zoom;
  /** @type {number | undefined} */
  const zoomedTo = carried("zoom");
  // The wrapper keeps the scrolling area steady while a pinch shrinks the mat.
  viewport.append(h("div", {}, mat));
  const el = h("div", { class: "board" }, viewport);
  const zoomable = () => el.classList.contains("zoomable");
  let pans = false;

  const sync = tileLayer(layer, Boolean(onTap), drawTiles);
  const keepingCursor = onTap ? keyboard(layer, signal, onTap) : (/** @type {() => void} */ draw) => draw();

  const drawFloor = onChange((/** @type {Gravity} */ seen) => {
    floor.dataset.gravity = seen;
    mat.classList.toggle("falling", seen !== "none");
    fill(floor, seen !== "none" && gravityIcon(seen));
  });

  function drawTiles() {
    const [shown, laidOut] = [board, layout];
    if (!shown || !laidOut) return;
    drawFloor(asSeen(gravity, laidOut.turned));
    keepingCursor(() => {
      const { views, whole } = sync(shown, gravity, laidOut, skinOf(faces));
      tiles = views;
      markTiles();
      coverTiles();
      return { views: shown.tiles[0]?.kind === FACE_DOWN ? [] : views, whole };
    });
  }

  function markTiles() {
    for (const tile of tiles) tile.mark(tile.id === selected, hinted.includes(tile.id));
  }

  function coverTiles() {
    const covered = new Set(covers && board?.tiles.filter(covers).map(({ id }) => id));
    for (const tile of tiles) tile.cover(covered.has(tile.id));
  }

  /** @type {(a: Tile, b: Tile) => void} */
  function shake(a, b) {
    for (const tile of tiles) if (tile.id === a.id || tile.id === b.id) replay(tile.el, "shaking");
  }

  /** Brings the hinted tiles into view, and names them for a screen reader. */
  function revealHint() {
    const shown = tiles.filter(({ id }) => hinted.includes(id));
    if (!onTap || shown.length === 0) return;
    announce(shown.map(({ name }) => name).join("; "));
    zoom?.reveal(shown.map((tile) => tile.el));
  }

  /** @type {number | null | undefined} what was selected when the first of the fingers on the board landed */
  let untouched;

  /** That finger was played as it landed, before anything could tell it from a tap. */
  function takeBackTap() {
    const wanted = untouched;
    untouched = undefined;
    if (wanted === undefined || wanted === selected) return;
    if (selected !== null) onTap?.(selected);
    if (wanted !== null) onTap?.(wanted);
  }

  function fit() {
    if (!board || el.offsetWidth === 0) return;
    const size = { ...board, wide: mat.classList.toggle("wide", Boolean(faces?.wide)) };
    layout = layOut(size, { width: el.offsetWidth, height: el.offsetHeight });
    const { cramped } = layout;
    const enlarged = isOn("largeTiles") && layout.width < LARGE - LARGE_SLACK;
    const small = zooms && (cramped || enlarged || isFiddly(layout));
    if (small && !zoom) {
      zoom = zoomer(viewport, mat, { refit: fit, pinched: takeBackTap }, zoomedTo);
      carry("zoom", signal, () => zoom?.wanted());
    }
    pans = false;
    if (el.classList.toggle("zoomable", small) && zoom) {
      const space = { width: viewport.offsetWidth, height: viewport.offsetHeight };
      const whole = layOut(size, space, layout.turned);
      // Someone who only watches can't know where the next pair will be, so they start with the whole board.
      layout = zoom.magnify(whole, !onTap ? 0 : enlarged ? LARGE : cramped ? UNCRAMPED : 0);
      pans = layout !== whole;
    }
    if (zooms && !onTap) viewport.tabIndex = small ? 0 : -1;
    const { across, down, width, height, gutter } = layout;
    setVars(mat, { across, down, "cell-w": `${width}px`, "cell-h": `${height}px`, gutter: `${gutter}px` });
    if (onTap) layer.setAttribute("aria-label", t("board.label", { rows: down, cols: across }));
    effects.clear();
    drawTiles();
  }

  const observer = new ResizeObserver(fit);
  observer.observe(el, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
  for (const looks of [tileSets, packs]) looks.addEventListener("change", drawTiles, { signal });
  preferences.addEventListener("largeTiles", fit, { signal });
  /** @param {PointerEvent} event */
  const noteSelection = ({ isPrimary }) => {
    if (isPrimary) untouched = selected;
  };
  viewport.addEventListener("pointerdown", noteSelection, true);
  if (onTap) listenForTaps(viewport, (second) => (second ? zoomable() : pans), onTap);

  return {
    el,
    mat,
    bodyOf,
    showOn: effects.showOn,
    showPair: effects.showPair,
    callOut: effects.callOut,
    showStreak: effects.showStreak,
    showRim: effects.showRim,
    revealHint,

    /** Whether its rows run down the screen. Unknown until it has been laid out. */
    turned: () => layout?.turned,

    /** Whether it can be zoomed, so that some of its tiles may be out of view. */
    zoomable,

    /** @param {number[]} ids the tiles to point out, in place of any others */
    hint(ids) {
      if (String(ids) === String(hinted)) return;
      hinted = ids;
      markTiles();
      revealHint();
    },

    /** @param {typeof covers} where says which tiles have their faces hidden, for as long as they lie there */
    cover(where) {
      covers = where;
      coverTiles();
    },

    /**
     * @param {Board} next
     * @param {number | null} nextSelected
     * @param {Gravity} [nextGravity]
     * @param {Partial<Faces>} [nextFaces]
     */
    draw(next, nextSelected, nextGravity = "none", nextFaces = undefined) {
      const moved = next !== board || nextGravity !== gravity || nextFaces !== faces;
      if (!moved && nextSelected === selected) return;
      gravity = nextGravity;
      const resized =
        next.rows !== board?.rows || next.cols !== board.cols || nextFaces?.wide !== faces?.wide;
      board = next;
      faces = nextFaces;
      selected = nextSelected;
      if (resized) fit();
      else if (moved) drawTiles();
      else markTiles();
    },

    showDeal() {
      replay(layer, "dealt");
      if (onTap && document.activeElement === document.body) layer.focus({ preventScroll: true });
    },

    /**
     * Shows why two tiles of one kind can't be joined.
     *
     * @type {(a: Tile, b: Tile, ring: boolean) => void}
     */
    showBlocked(a, b, ring) {
      const seen = board;
      shake(a, b);
      if (seen) effects.showReason((at) => explain(at, effects.callout, seen, ring, a, b));
    },

    /** @type {(a: Tile, b: Tile) => void} two words that don't go together */
    showMismatch(a, b) {
      shake(a, b);
      effects.showReason((at) => explainMismatch(at, effects.callout, a, b));
    },
  };
}
