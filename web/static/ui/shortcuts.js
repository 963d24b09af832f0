import { isOn } from "../player/memory.js";
import { topSheet } from "./screen.js";

/** The keys that go on stepping while they are held. */
const REPEATING = /^(arrow\w+|[zyu])$/i;

/**
 * Runs an action for each of some keys, unless a sheet is open or the key has been used.
 *
 * @param {Record<string, () => void>} actions by lower-case key, with `mod+` for Ctrl or Command, and `mod+shift+`
 * @param {AbortSignal} signal
 */
export function listenForKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.defaultPrevented || event.altKey || topSheet()) return;
    const target = /** @type {Element} */ (event.target);
    if (target.matches("select, textarea, [type=text]") || (event.key === " " && target.matches("button")))
      return;
    const held = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}` : "";
    const action = actions[held + event.key.toLowerCase()];
    // Speech input types letters that were not meant as commands, so those can be turned off.
    if (!action || (!held && /^\w$/.test(event.key) && !isOn("shortcuts"))) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(event.key)) action();
  }
  addEventListener("keydown", press, { signal });
}
