import { recall, remember } from "./memory.js";

/** @typedef {"sound" | "vibration" | "shortcuts"} Preference each is on until the player turns it off */

/** @type {(name: Preference) => boolean} */
export const isOn = (name) => recall(name) !== false;

/** @type {(name: Preference) => void} */
export const toggle = (name) => remember(name, !isOn(name));
