/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */
import { h, setText } from "../ui/dom.js";
import "./options.css";

/**
 * @typedef {object} Option
 * @property {Child | Child[]} face
 * @property {string} [name] if the face is only a picture
 * @property {(settings: Settings) => boolean} chosen
 * @property {() => void} choose
 * @property {(settings: Settings) => boolean} [applies]
 */

/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {Option[]} options
 * @property {(settings: Settings) => string} [remark] on what is chosen
 * @property {(settings: Settings) => boolean} [applies] false hides a setting that would change nothing
 */

/**
 * One setting, as a row of buttons.
 *
 * @param {RoomContext} context
 * @param {Choice} choice
 */
export function choiceRow(context, { title, options, remark, applies }) {
  const note = h("p", { class: "muted" });
  const buttons = options.map(({ face, name, choose }) =>
    h("button", { type: "button", class: "option", title: name, "aria-label": name, onclick: choose }, face),
  );
  const el = h(
    "section",
    { class: "choice", role: "group", "aria-label": title },
    h("header", {}, h("h3", {}, title), note),
    h("div", { class: "option-row" }, buttons),
  );
  context.watch(({ room: { settings } }) => {
    for (const [i, button] of buttons.entries()) {
      button.setAttribute("aria-pressed", String(options[i].chosen(settings)));
      button.hidden = options[i].applies?.(settings) === false;
    }
    setText(note, remark?.(settings) ?? "");
    el.hidden = applies?.(settings) === false;
  });
  return el;
}

/** @type {<Key extends keyof Settings>(context: RoomContext, key: Key, value: Settings[Key], face: Option["face"]) => Option} */
export const settingOption = (context, key, value, face) => ({
  face,
  chosen: (settings) => settings[key] === value,
  choose: () => context.act({ type: "configure", settings: { [key]: value } }),
});
