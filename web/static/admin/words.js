// The admin page's own words, and its figures, in the language that the game is in.

/** @import {Why} from "../ui/language.js" */
import { h } from "../ui/dom.js";
import { explain } from "../ui/language.js";
import * as en from "./languages/en.js";
import * as vi from "./languages/vi.js";
import * as zh from "./languages/zh.js";
import * as zhHant from "./languages/zh-Hant.js";

/** @typedef {keyof typeof en.strings} Key */
/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, {strings: Record<Key, string>} | undefined>} */
const LANGUAGES = { en, "zh-Hans": zh, "zh-Hant": zhHant, vi };

const tag = () => document.documentElement.lang;

/** @param {Key} key a language that has no file here gets English */
const piecesOf = (key) => (LANGUAGES[tag()] ?? en).strings[key].split(/\{(\w+)\}/);

/** @type {(key: Key, values?: Values) => string} */
export const say = (key, values = {}) =>
  piecesOf(key)
    .map((piece, i) => (i % 2 ? values[piece] : piece))
    .join("");

/**
 * Like `say`, for values that players wrote.
 *
 * @type {(key: Key, values: Values) => (string | HTMLElement)[]}
 */
export const quote = (key, values) =>
  piecesOf(key).map((piece, i) => (i % 2 ? h("bdi", {}, values[piece]) : piece));

/** @param {Exclude<Why, string>} refusal */
export function sayWhy(refusal) {
  const key = `refused.${refusal.reason}`;
  return key in en.strings ? say(/** @type {Key} */ (key)) : explain(refusal);
}

/** @param {number} count */
export const number = (count) => count.toLocaleString(tag());

/** @param {number} bytes */
export function size(bytes) {
  const units = ["KB", "MB", "GB", "TB"];
  const step = Math.min(Math.max(Math.floor(Math.log2(bytes) / 10), 1), units.length);
  return `${number(Math.round((bytes / 1024 ** step) * 10) / 10)} ${units[step - 1]}`;
}

/** @param {number} time */
export const moment = (time) =>
  new Date(time).toLocaleString(tag(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {string} day such as 2026-12-25 */
export const date = (day) =>
  new Date(day).toLocaleDateString(tag(), { month: "short", day: "numeric", timeZone: "UTC" });

/** @param {number} minutes */
export function period(minutes) {
  const [unit, each] = minutes >= 1440 ? ["day", 1440] : minutes >= 60 ? ["hour", 60] : ["minute", 1];
  return (minutes / each).toLocaleString(tag(), { style: "unit", unit, unitDisplay: "long" });
}
