// Views are told of every change. These keep them from redrawing what has not changed.

/**
 * Wraps a drawing function so that it is skipped while its arguments stay the same.
 *
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} draw
 * @returns {(...args: Args) => void}
 */
export function onChange(draw) {
  /** @type {Args | undefined} */
  let last;
  return (...args) => {
    if (last?.every((value, i) => value === args[i])) return;
    last = args;
    draw(...args);
  };
}

/** @param {() => void} work that can wait until the answer to a tap is on the screen. It never runs in a hidden tab */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** Long enough for the board's own frame to be out of the way, and too short to notice. */
const AFTER_BOARD_MS = 60;

/**
 * Like `onChange`, but after the first time it draws a moment late, and only the latest. It is for what changes
 * with every pair, and would otherwise hold up the frame that answers a tap.
 *
 * @type {typeof onChange}
 */
export function afterBoard(draw) {
  /** @type {Parameters<typeof draw> | undefined} */
  let latest;
  let due = false;
  const catchUp = () => {
    due = false;
    if (latest) draw(...latest);
  };
  return onChange((...args) => {
    if (!latest) draw(...args);
    else if (!due) {
      due = true;
      setTimeout(catchUp, AFTER_BOARD_MS);
    }
    latest = args;
  });
}

/**
 * Keeps one child of `parent` for each item. A child is never moved once it is in, so it keeps its focus and
 * its transitions.
 *
 * @template Item
 * @template {{el: Element, end?: () => void}} Row `end` is called when it goes
 * @param {Element} parent
 * @param {(item: Item) => unknown} keyOf
 * @param {(item: Item) => Row} create
 * @returns {(items: Item[]) => Row[]} returns the rows, in the order of the items
 */
export function keyedList(parent, keyOf, create) {
  /** @type {Map<unknown, Row>} */
  let rows = new Map();
  return (items) => {
    const next = new Map(items.map((item) => [keyOf(item), rows.get(keyOf(item)) ?? create(item)]));
    for (const [key, row] of rows) {
      if (next.has(key)) continue;
      row.el.remove();
      row.end?.();
    }
    /** @type {Element | undefined} */
    let previous;
    for (const [key, { el }] of next) {
      if (!rows.has(key)) parent.insertBefore(el, previous ? previous.nextSibling : parent.firstChild);
      previous = el;
    }
    rows = next;
    return [...next.values()];
  };
}
