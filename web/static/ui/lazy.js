import { explain } from "./language.js";
import { toast } from "./toast.js";

/**
 * Code that is fetched when it is first needed, with its style sheets.
 *
 * @template Module
 * @typedef {{loaded?: Module, load: () => Promise<Module>}} Lazy
 */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * @template Module
 * @param {() => Promise<Module>} fetchCode
 * @param {string[]} styles names of files in css/
 * @returns {Lazy<Module>}
 */
export function lazy(fetchCode, ...styles) {
  /** @type {Lazy<Module>} */
  const part = {
    async load() {
      [part.loaded] = await Promise.all([fetchCode(), ...styles.map(loadStyles)]);
      return part.loaded;
    },
  };
  return part;
}

const RELOAD_PAUSE_MS = 1500;

/**
 * The way on when code could not be fetched. Browsers remember a failed import, and after an upgrade the file is
 * gone. Only a reload helps, and only once there is a server to answer it.
 */
export function reloadOnceOnline() {
  const attempt = async () => {
    const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (reply && reply.status < 500) location.reload();
    else setTimeout(attempt, RELOAD_PAUSE_MS);
  };
  setTimeout(attempt, RELOAD_PAUSE_MS);
  toast(explain("offline"));
}

/** @param {string} name */
function loadStyles(name) {
  const loading =
    sheets.get(name) ??
    new Promise((resolve, reject) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = new URL(`../../css/${name}.css`, import.meta.url).href;
      link.onload = resolve;
      link.onerror = () => {
        sheets.delete(name);
        link.remove();
        reject(new Error(`${name}.css is missing.`));
      };
      document.head.append(link);
    });
  sheets.set(name, loading);
  return loading;
}
