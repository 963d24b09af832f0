import { LANGUAGES } from "../languages/list.js";
import { avatarOf } from "../player/avatars.js";
import { recall, remember } from "../player/memory.js";
import { h } from "./dom.js";

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {typeof import("../languages/en.js")} Words */
/** @typedef {keyof Words["strings"]} Key */

/** By then the page has what it needs, and can fetch the language that the switch offers, to work offline too. */
const IDLE_MS = 5000;

const known = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @type {{language: Language, tag: string, words: Words, plurals: Intl.PluralRules}} */
let current;
/** @type {Map<Language, number>} */
const failures = new Map();

/** Those that the browser asks for, the favourite first. */
const asked = () =>
  navigator.languages.flatMap((tag) => known.filter((key) => LANGUAGES[key].asked.test(tag)));

/** Takes up the language that the player chose, or else the one their browser asks for. */
export const startLanguage = () => use(known.find((key) => key === recall("language")) ?? asked()[0] ?? "en");

export const allLanguages = () =>
  known.map((language) => ({ language, ...LANGUAGES[language], inUse: language === current.language }));

/** The language that the switch offers with one tap. */
export function otherLanguage() {
  /** @type {Language[]} */
  const likely = [...asked(), "en", "zh"];
  const language = likely.find((key) => key !== current.language) ?? "en";
  return { language, ...LANGUAGES[language] };
}

/**
 * Rejects, and changes nothing, if its words can't be fetched.
 *
 * @param {Language} language
 */
export async function chooseLanguage(language) {
  await use(language);
  remember("language", language);
}

/** @type {(language: Language) => Promise<Words>} */
function fetchWords(language) {
  // A browser remembers that an import failed, so the next try needs another address.
  const tries = failures.get(language) ?? 0;
  const url = `${document.documentElement.dataset.assets}languages/${language}.js${tries ? `?${tries}` : ""}`;
  return import(url).catch((error) => {
    failures.set(language, tries + 1);
    throw error;
  });
}

/** @param {Language} language */
async function use(language) {
  const words = await fetchWords(language);
  const { tag } = LANGUAGES[language];
  current = { language, tag, words, plurals: new Intl.PluralRules(tag) };
  document.documentElement.lang = tag;
  document.title = t("title");
  setTimeout(() => fetchWords(otherLanguage().language).catch(() => {}), IDLE_MS);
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
  const words = new Intl.RelativeTimeFormat(current.tag);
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
