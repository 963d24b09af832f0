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
