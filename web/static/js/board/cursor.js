// Where the keyboard goes next. Places are as the player sees them, so a turned board needs no thought.

/** @typedef {{x: number, y: number, kind: number}} Spot */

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
    // What a glance does for those who can see the board.
    case "f":
      return [...ordered.slice(index + 1), ...ordered].find(({ kind }) => kind === from.kind);
  }
}

/**
 * @template {Spot} T
 * @param {T[]} tiles
 * @param {{x: number, y: number}} to
 * @returns {T | undefined}
 */
export function nearest(tiles, to) {
  const distance = (/** @type {Spot} */ { x, y }) => Math.hypot(x - to.x, y - to.y);
  return tiles.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best), tiles[0]);
}
