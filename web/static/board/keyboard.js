/** @import {TileView} from "./tile.js" */
import { carried, carry } from "../ui/carry.js";

/** Gives the keys to the board that is being played, if there is one. */
export const focusBoard = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".race .tiles"))?.focus({ preventScroll: true });

/**
 * Plays a board by keyboard. The whole board is one stop for Tab, at the tile that the cursor is on.
 *
 * @param {HTMLElement} layer holds the tiles
 * @param {AbortSignal} signal
 * @param {(tile: number) => void} onTap
 */
export function keyboard(layer, signal, onTap) {
  /** @type {TileView[]} */
  let tiles = [];
  /** @type {TileView | undefined} */
  let cursor;
  /** Whether the cursor had the focus when a redraw began. */
  let focused = false;
  /** @type {{x: number, y: number} | undefined} where the cursor last was, which outlasts a pause */
  let place = carried("cursor");
  carry("cursor", signal, () => (cursor ? { x: cursor.x, y: cursor.y } : place));

  /** @type {(tile: TileView | undefined, focus: boolean) => void} */
  function moveTo(tile, focus) {
    if (tile !== cursor) {
      cursor?.el.setAttribute("tabindex", "-1");
      tile?.el.setAttribute("tabindex", "0");
      cursor = tile;
    }
    if (!focus) return;
    (tile?.el ?? layer).focus({ preventScroll: true });
    tile?.el.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @type {(event: KeyboardEvent, from: TileView) => boolean} whether the key was the board's */
  function play({ key, repeat, target }, from) {
    const selected = tiles.find(({ el }) => el.classList.contains("selected"));
    if (key === "Escape" && selected) onTap(selected.id);
    else if (target !== from.el) {
      if (!key.startsWith("Arrow")) return false;
      moveTo(from, true);
    } else if (key === " " || key === "Enter") {
      // As the key goes down, where a button would wait for Space to come up.
      if (!repeat) onTap(from.id);
    } else {
      const next = step(tiles, from, key);
      if (!next) return false;
      moveTo(next, true);
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea")) return;
    // While a sheet is open the keys are for a board on it, if any.
    if (document.querySelector("dialog[open]") && !layer.closest("dialog")) return;
    if (cursor?.el.isConnected && layer.offsetParent && play(event, cursor)) event.preventDefault();
  }

  // On the document, so that an arrow brings the focus to the board from wherever a round's start left it.
  document.addEventListener("keydown", onKey, { signal });
  layer.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  /** @param {Event} event */
  const follow = ({ target }) => moveTo(tiles.find(({ el }) => el === target) ?? cursor, false);
  layer.addEventListener("focusin", follow);
  // A press moves the cursor, but leaves the focus with the whole board: a browser styles the page afresh
  // whenever the focus moves, or the tile that has it is taken.
  layer.addEventListener("pointerdown", (event) => {
    follow(event);
    if (document.activeElement !== layer) layer.focus({ preventScroll: true });
  });
  layer.addEventListener("mousedown", (event) => event.preventDefault());

  /**
   * Redraws the tiles without losing the cursor. It rides a tile that falls, keeps its cell in a shuffle, and
   * goes to the nearest tile when its own is taken.
   *
   * @param {() => {views: TileView[], whole: boolean}} redraw
   */
  return (redraw) => {
    focused ||= cursor?.el === document.activeElement;
    if (cursor) place = { x: cursor.x, y: cursor.y };
    const { views, whole } = redraw();
    tiles = views;
    const stays = cursor?.el.isConnected;
    // Its cell may be among those that are still to be dealt.
    if (place && !stays && !whole) return;
    if (!stays) moveTo(nearest(tiles, place ?? { x: 0, y: 0 }), focused);
    else if (cursor?.x !== place?.x || cursor?.y !== place?.y) moveTo(cursor, focused);
    focused = false;
  };
}

// Where the keyboard goes next. Places are as the player sees them, so a turned board is no special case.

/** @typedef {{x: number, y: number, face: string, covered?: boolean}} Spot */

/** @type {(p: Spot, q: Spot) => number} */
const byReadingOrder = (p, q) => p.y - q.y || p.x - q.x;

/**
 * The tile that a key leads to. Left and right run on into the next row, as in a text, because that is what
 * lets them reach a tile that shares no row or column with another.
 *
 * @template {Spot} T
 * @param {T[]} tiles
 * @param {T} from one of them
 * @param {string} key
 * @returns {T | undefined} nothing if the key is not the cursor's
 */
export function step(tiles, from, key) {
  const ordered = [...tiles].sort(byReadingOrder);
  const index = ordered.indexOf(from);
  const row = ordered.filter(({ y }) => y === from.y);

  const vertically = (/** @type {number} */ way) => {
    const beyond = tiles.filter(({ y }) => (y - from.y) * way > 0);
    const column = beyond.filter(({ x }) => x === from.x);
    return nearest(column.length > 0 ? column : beyond, from) ?? from;
  };

  switch (key.toLowerCase()) {
    case "arrowleft":
      return ordered[index - 1] ?? from;
    case "arrowright":
      return ordered[index + 1] ?? from;
    case "arrowup":
      return vertically(-1);
    case "arrowdown":
      return vertically(1);
    case "home":
      return row[0];
    case "end":
      return row.at(-1);
    // Someone who can't see the board needs a way to find the tiles that look like this one.
    case "f":
      if (from.covered) return from;
      return [...ordered.slice(index + 1), ...ordered].find(
        ({ face, covered }) => face === from.face && !covered,
      );
  }
}

/**
 * @template {Spot} T
 * @param {T[]} tiles
 * @param {{x: number, y: number}} to
 * @returns {T | undefined}
 */
function nearest(tiles, to) {
  const distance = (/** @type {Spot} */ { x, y }) => Math.hypot(x - to.x, y - to.y);
  return tiles.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best), tiles[0]);
}
