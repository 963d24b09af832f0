// What this browser remembers. Some in-app browsers block storage; there the tab's history entry stands in
// for it, which at least outlasts a reload.

const PREFIX = "lianlian.";

/** @type {Record<string, unknown>} */
const standIn = { ...globalThis.history?.state?.memory };

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return standIn[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    standIn[key] = value;
    history.replaceState({ ...history.state, memory: standIn }, "");
  }
}

/** @typedef {"sound" | "vibration" | "shortcuts"} Preference each is on until the player turns it off */

/** @type {(name: Preference) => boolean} */
export const isOn = (name) => recall(name) !== false;

/** @type {(name: Preference) => void} */
export const toggle = (name) => remember(name, !isOn(name));
