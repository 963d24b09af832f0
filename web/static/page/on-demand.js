// Pages that an invite doesn't need are fetched when they are opened.

/** @import {Route} from "../room/mode.js" */
import { h } from "../ui/dom.js";
import { explain } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { showOpening, showTrouble } from "./trouble.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** One stylesheet has the rules of all that is fetched. */
function fetchStyles() {
  styles ??= new Promise((onload, reject) => {
    const link = h("link", {
      rel: "stylesheet",
      href: document.documentElement.dataset.lateStyle,
      onload,
      onerror,
    });
    function onerror() {
      link.remove();
      styles = undefined;
      reject(new Error("A style sheet is missing."));
    }
    document.head.append(link);
  });
  return styles;
}

/** @type {<Module>(loading: Promise<Module>) => Promise<Module>} */
export const withStyles = async (loading) => (await Promise.all([loading, fetchStyles()]))[0];

/**
 * A browser remembers that an import failed, and the server may have another version by now. So to try again is to
 * load the page afresh.
 *
 * @type {(load: () => Promise<Route["open"]>) => Route["open"]}
 */
export const pageOnDemand = (load) => (signal, id) => {
  showOpening();
  withStyles(load()).then(
    (open) => signal.aborted || open(signal, id),
    () => signal.aborted || showTrouble("offline", () => location.reload()),
  );
};

/**
 * The same for a sheet, which leaves the page under it alone.
 *
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => void} use
 */
export function onDemand(loading, use) {
  withStyles(loading).then(use, () => toast(explain("not_loaded")));
}
