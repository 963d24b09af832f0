import { LANGUAGES } from "../languages/list.js";
import { avatarOf } from "../player/avatars.js";
import { recall, remember } from "../player/memory.js";
import { h } from "./dom.js";

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {(typeof LANGUAGES)[Language]} Words */
/** @typedef {keyof typeof LANGUAGES.en.strings} Key */

const known = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @type {{language: Language, words: Words, plurals: Intl.PluralRules}} */
let current;

/** Takes up the language that the player chose, or else the one their browser asks for. */
export function startLanguage() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  use(wishes.map((wish) => known.find((language) => language === wish)).find(Boolean) ?? "en");
}

/** The language that the switch offers. */
export function otherLanguage() {
  const language = known[(known.indexOf(current.language) + 1) % known.length];
  return { language, ...LANGUAGES[language] };
}

/** @param {Language} language */
export function chooseLanguage(language) {
  remember("language", language);
  use(language);
}

/** @param {Language} language */
function use(language) {
  const words = LANGUAGES[language];
  current = { language, words, plurals: new Intl.PluralRules(words.tag) };
  document.documentElement.lang = words.tag;
  document.title = t("title");
}

/**
 * A string, with each {placeholder} filled in. A `count` also picks its plural form.
 *
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return pieces(key, values, String).join("");
}

/**
 * Like t, for values that players wrote: each is isolated, so a right-to-left name can't reorder the rest.
 *
 * @param {Key} key
 * @param {Record<string, string | number>} values
 */
export function phrase(key, values) {
  return pieces(key, values, isolated);
}

/** The placeholders that stand for words, and not for a name or a number. */
const WORDS = ["item", "mode", "text"];

/** @type {(value: string, placeholder: string) => HTMLElement} */
const isolated = (value, placeholder) => h("bdi", { translate: WORDS.includes(placeholder) && "yes" }, value);

/**
 * A refusal, or only its reason.
 *
 * @typedef {string | {reason: string, cause?: string, values?: Record<string, string | number>}} Why
 */

/**
 * Says why a command was refused. The server's own message is always in English, so it is never shown.
 *
 * @param {Why} why
 */
export function explain(why) {
  const { reason, cause, values } = typeof why === "string" ? { reason: why } : why;
  const [limit, seconds] = [keyOf(`limit.${cause}`), Number(values?.retryAfter)];
  if (limit && seconds) return t("limit.retry", { limit: t(limit), when: fromNow(seconds) });
  return t(keyOf(`refused.${cause}`) ?? keyOf(`refused.${reason}`) ?? "refused.unknown");
}

/** @param {string} name */
const keyOf = (name) => (name in current.words.strings ? /** @type {Key} */ (name) : undefined);

/** @param {number} seconds */
function fromNow(seconds) {
  const words = new Intl.RelativeTimeFormat(current.words.tag);
  if (seconds < 60) return words.format(seconds, "second");
  if (seconds < 3600) return words.format(Math.ceil(seconds / 60), "minute");
  return words.format(Math.ceil(seconds / 3600), "hour");
}

/**
 * The server withholds a removed player's name, and says so in English.
 *
 * @param {{name: string, removed?: boolean}} player
 */
export const nameOf = ({ name, removed }) => (removed ? t("players.removed") : name);

/** @param {string | undefined} avatar which the name is to suit */
export function suggestName(avatar) {
  const { traits } = current.words;
  const trait = traits[Math.floor(Math.random() * traits.length)];
  return t("name.suggestion", { trait, avatar: t(`avatar.${avatarOf({ avatar })}`) });
}

/**
 * @template T
 * @param {Key} key
 * @param {Record<string, string | number>} values
 * @param {(value: string, placeholder: string) => T} wrap
 */
function pieces(key, values, wrap) {
  /** @type {string | Record<string, string>} */
  const entry = current.words.strings[key];
  const text =
    typeof entry === "string" ? entry : (entry[current.plurals.select(Number(values.count))] ?? entry.other);
  return text.split(/\{(\w+)\}/).map((piece, i) => (i % 2 ? wrap(String(values[piece]), piece) : piece));
}
