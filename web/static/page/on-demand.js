// Pages that an invite doesn't need are fetched when they are opened.

/** @import {Route} from "../room/mode.js" */
import { explain } from "../ui/language.js";
import { toast } from "../ui/toast.js";
import { showOpening, showTrouble } from "./trouble.js";

/**
 * A browser remembers that an import failed, and the server may have another version by now. So to try again is to
 * load the page afresh.
 *
 * @type {(load: () => Promise<Route["open"]>) => Route["open"]}
 */
export const pageOnDemand = (load) => (signal, id) => {
  showOpening();
  load().then(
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
  loading.then(use, () => toast(explain("not_loaded")));
}
