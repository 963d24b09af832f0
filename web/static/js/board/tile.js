/** @import {Tile} from "../game/protocol.js" */
/** @import {Layout} from "./layout.js" */
import { t } from "../language/language.js";
import { drawing } from "../ui/art.js";
import { h, setVars } from "../ui/dom.js";
import { onChange } from "../ui/redraw.js";
import { FACES, faceOf } from "./faces.js";
import { placeOf } from "./layout.js";

/** The kind of a tile that lies face down. No real tile has it. */
export const FACE_DOWN = 0;

/**
 * What a tile looks like, apart from where it is and what it does.
 *
 * @param {number} kind
 */
export function tileBody(kind) {
  if (kind === FACE_DOWN) return h("span", { class: "tile-body face-down" });
  const { name, numbered } = faceOf(kind);
  return h(
    "span",
    { class: "tile-body" },
    drawing(`face-${name}`, "tile-face"),
    numbered && h("span", { class: "tile-number" }, kind),
  );
}

/**
 * A tile that is only decoration.
 *
 * @param {(typeof FACES)[number]} face
 */
export const looseTile = (face) => h("span", { class: "loose-tile" }, tileBody(FACES.indexOf(face) + 1));

/**
 * @param {Tile} tile
 * @param {boolean} playable whether it is a button, or only a picture of one
 */
export function tileView({ id, kind }, playable) {
  const body = tileBody(kind);
  const el = playable
    ? h("button", { type: "button", class: "tile", "data-tile": id }, body)
    : h("span", { class: "tile" }, body);

  const place = onChange((/** @type {Tile} */ { row, col }, /** @type {Layout} */ layout) => {
    const { x, y } = placeOf(layout, [row, col]);
    setVars(el, { x, y });
    if (playable) el.setAttribute("aria-label", t("tile", { face: nameOf(kind), row: y + 1, col: x + 1 }));
  });

  const select = onChange((/** @type {boolean} */ selected, /** @type {boolean} */ hinted) => {
    el.classList.toggle("hinted", hinted);
    el.classList.toggle("selected", selected);
    if (playable) el.setAttribute("aria-pressed", String(selected));
  });

  return { el, id, place, select };
}

/** @param {number} kind */
function nameOf(kind) {
  const { name, numbered } = faceOf(kind);
  return numbered ? `${t(`face.${name}`)} ${kind}` : t(`face.${name}`);
}
