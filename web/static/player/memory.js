// What this browser remembers. Some in-app browsers block storage; there the tab's history entry stands in
// for it, which at least outlasts a reload.

const PREFIX = "lianlian.";

/** @type {Record<string, unknown>} */
const standIn = { ...globalThis.history?.state?.memory };

/** Says "change", with the key as its detail, whenever something is remembered. */
export const changes = new EventTarget();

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
  changes.dispatchEvent(new CustomEvent("change", { detail: key }));
}

/** @param {string} key */
export const forget = (key) => remember(key, null);

/** What each preference is until the player changes it. */
const PREFERENCES = { sound: true, vibration: true, shortcuts: true, largeTiles: false };

/** @typedef {keyof typeof PREFERENCES} Preference */

/** Says a preference's name when it changes. */
export const preferences = new EventTarget();

/** @type {(name: Preference) => boolean} */
export const isOn = (name) => Boolean(recall(name) ?? PREFERENCES[name]);

/** @param {Preference} name */
export function toggle(name) {
  remember(name, !isOn(name));
  preferences.dispatchEvent(new Event(name));
}
