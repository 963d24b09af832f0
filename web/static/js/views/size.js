/** @import {Settings} from "../game/protocol.js" */
/** @import {RoomContext} from "./context.js" */
import { isHost } from "../game/reducer.js";
import { t } from "../language/language.js";
import { icon } from "../ui/art.js";
import { h, setText } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";

const PRESETS = /** @type {const} */ ([
  { name: "quick", rows: 6, cols: 10 },
  { name: "classic", rows: 8, cols: 14 },
  { name: "large", rows: 9, cols: 16 },
  { name: "long", rows: 8, cols: 18 },
  { name: "huge", rows: 12, cols: 24 },
]);
const SHORTEST_SIDE = 2;
const LONGEST_SIDE = 30;

/** @type {(size: {rows: number, cols: number}) => string} */
export const sizeName = ({ rows, cols }) => `${rows}×${cols}`;

/**
 * The size of the next board: the host picks it, and guests see it.
 *
 * @param {RoomContext} context
 */
export function sizePanel(context) {
  const configure = (/** @type {Partial<Settings>} */ settings) =>
    context.act({ type: "configure", settings });
  /** Whether the host has asked for their own size, which may happen to be a preset's. */
  let choosingOwn = false;

  const presets = PRESETS.map(({ name, rows, cols }) =>
    option(sizeName({ rows, cols }), t(`size.${name}`), () => {
      choosingOwn = false;
      configure({ rows, cols });
    }),
  );
  const own = option(icon("sliders"), t("size.own"), () => {
    choosingOwn = true;
    draw(context.state.room.settings, true);
    sides.scrollIntoView({ block: "nearest" });
  });
  const rows = sidePicker((value) => configure({ rows: value }));
  const cols = sidePicker((value) => configure({ cols: value }));
  const sides = h(
    "div",
    { class: "sides" },
    h("label", {}, t("size.rows"), rows),
    h("label", {}, t("size.cols"), cols),
  );
  const picker = h("div", {}, h("div", { class: "sizes" }, presets, own), sides);
  const summary = h("p", { class: "muted" });

  /** @type {(settings: Settings, hosting: boolean) => void} */
  function draw(settings, hosting) {
    const pairs = Math.floor((settings.rows * settings.cols) / 2);
    const detail = settings.ownBoard ? t("size.ownBoard") : t("pairs", { count: pairs });
    setText(summary, `${sizeName(settings)} · ${detail}`);

    const preset = presets[PRESETS.findIndex((size) => sizeName(size) === sizeName(settings))];
    const chosen = choosingOwn || !preset ? own : preset;
    for (const el of [...presets, own]) el.setAttribute("aria-pressed", String(el === chosen));
    rows.value = String(settings.rows);
    cols.value = String(settings.cols);
    sides.hidden = chosen !== own;
    picker.hidden = !hosting;
  }

  const redraw = onChange(draw);
  context.watch((state) => redraw(state.room.settings, isHost(state)));

  return h("section", { class: "card size" }, h("header", {}, h("h2", {}, t("size.title")), summary), picker);
}

/** @type {(face: string | Element, name: string, onclick: () => void) => HTMLElement} */
const option = (face, name, onclick) =>
  h("button", { type: "button", class: "option", onclick }, h("strong", {}, face), h("span", {}, name));

/** @param {(value: number) => void} change */
function sidePicker(change) {
  const lengths = Array.from({ length: LONGEST_SIDE - SHORTEST_SIDE + 1 }, (_, i) => SHORTEST_SIDE + i);
  const select = h(
    "select",
    { class: "field", onchange: () => change(Number(select.value)) },
    lengths.map((length) => h("option", {}, length)),
  );
  return select;
}
