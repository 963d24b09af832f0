/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "../room/context.js" */
import { outlinePicture } from "../board/outline.js";
import { isRectangle } from "../game/source.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

const PLAIN = /** @type {const} */ ({ difficulty: "normal", gravity: "none" });

/** Each has a sketch of its board, in which "#" is a tile. */
const PRESETS = /** @type {const} */ ([
  { name: "quick", settings: { ...PLAIN, rows: 6, cols: 10 }, sketch: "#### #### ####" },
  { name: "classic", settings: { ...PLAIN, rows: 8, cols: 14 }, sketch: "###### ###### ###### ######" },
  { name: "kids", settings: { ...PLAIN, rows: 4, cols: 6, difficulty: "easy" }, sketch: "### ###" },
  { name: "surprise", settings: { difficulty: "normal", surprise: true }, sketch: "##.## ##### .###. ..#.." },
]);

/**
 * The preset that the settings amount to, if any.
 *
 * @param {Settings} settings
 */
function presetOf(settings) {
  if (settings.surprise) return "surprise";
  if (!isRectangle(settings)) return undefined;
  /** @type {(entry: [string, unknown]) => boolean} */
  const holds = ([key, value]) => settings[/** @type {keyof Settings} */ (key)] === value;
  return PRESETS.find((preset) => Object.entries(preset.settings).every(holds))?.name;
}

/** @param {RoomContext} context */
export function presetPicker(context) {
  const buttons = PRESETS.map(({ name, settings, sketch }) =>
    h(
      "button",
      { type: "button", class: "option", onclick: () => context.act({ type: "configure", settings }) },
      outlinePicture(sketch.split(" ")),
      t(`preset.${name}`),
    ),
  );
  context.watch(({ room }) => {
    const chosen = presetOf(room.settings);
    for (const [i, el] of buttons.entries())
      el.setAttribute("aria-pressed", String(PRESETS[i].name === chosen));
  });
  return h("div", { class: "presets", role: "group", "aria-label": t("preset.title") }, buttons);
}
