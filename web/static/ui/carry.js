// A change of language builds every view afresh. This hands what only a view knows to its next build.

/** @type {Set<{key: string, save: () => unknown}>} */
const savers = new Set();
/** @type {Map<string, unknown>} what the last build saved, while the next is being built */
let saved = new Map();

/**
 * Has a view's own state outlast a change of language. Its next build gets it from `carried`.
 *
 * @param {string} key
 * @param {AbortSignal} signal says when the view is gone
 * @param {() => unknown} save
 */
export function carry(key, signal, save) {
  const saver = { key, save };
  savers.add(saver);
  signal.addEventListener("abort", () => savers.delete(saver));
}

/**
 * What `carry` saved under a key. There is nothing unless the screen is being rebuilt at this moment.
 *
 * @template T
 * @param {string} key
 */
export const carried = (key) => /** @type {T | undefined} */ (saved.get(key));

/** @param {() => void} build replaces the views, which can ask what was carried only while it runs */
export function carryThrough(build) {
  saved = new Map([...savers].map(({ key, save }) => [key, save()]));
  build();
  saved.clear();
}
