/** @import {Board, Settings, Tile} from "../game/protocol.js" */
/** @import {Skin} from "./skin.js" */
/** @import {TileSet} from "./tile-set.js" */

import { boardOf } from "../game/board.js";
import { h } from "../ui/dom.js";
import { imageOf } from "../ui/images.js";
import { t } from "../ui/language.js";
import { FACES } from "./faces.js";
import { lookOf } from "./tile-set.js";
import "./board.css";

/** The kind of a tile that lies face down. No real tile has it. */
export const FACE_DOWN = 0;

/** @type {(settings: Settings) => Board} the next deal, before it is made */
export function faceDown({ rows, cols, outline = Array(rows).fill("#".repeat(cols)) }) {
  const full = boardOf(outline.map((line) => Array.from(line, (cell) => Number(cell === "#"))));
  return { rows, cols, tiles: full.tiles.map((tile) => ({ ...tile, kind: FACE_DOWN })) };
}

/** @type {Map<string, HTMLElement>} one for each face to copy, since copies share a style that is parsed once */
const bodies = new Map();

/**
 * What a tile looks like, apart from where it is and what it does.
 *
 * @param {number} kind
 * @param {TileSet} [set] the player's own, unless one is given
 */
export function tileBody(kind, set) {
  if (kind === FACE_DOWN) return h("span", { class: "tile-body face-down" });
  const { id, numbered } = lookOf(kind, set);
  let body = bodies.get(id);
  if (!body) {
    body = h("span", { class: "tile-body", "data-face": id });
    body.style.backgroundImage = imageOf(id);
    bodies.set(id, body);
  }
  const el = /** @type {HTMLElement} */ (body.cloneNode());
  if (numbered) el.append(h("span", { class: "tile-number" }, kind));
  return el;
}

/**
 * A tile that is only decoration.
 *
 * @param {(typeof FACES)[number]} face
 */
export const looseTile = (face) =>
  h("span", { class: "loose-tile" }, tileBody(FACES.indexOf(face) + 1, "pictures"));

/** A tile on a board. It touches the page only when something about it has changed. */
export class TileView {
  /** Where it is on the screen, in cells. */
  x = -1;
  y = -1;
  #playable;
  /** The name of what it shows. */
  face;
  #selected = false;
  #hinted = false;
  /** Its face is hidden, from every sense. */
  covered = false;

  /**
   * @param {Tile} tile
   * @param {boolean} playable whether it is a button, or only a picture of one
   * @param {Skin} skin
   */
  constructor(tile, playable, skin) {
    const { id, kind } = tile;
    this.id = id;
    this.kind = kind;
    this.#playable = playable;
    this.face = playable ? skin.name(tile) : "";
    const asButton = { type: "button", "data-tile": id, tabindex: -1, "aria-pressed": "false" };
    this.el = h(playable ? "button" : "span", { class: "tile", ...(playable && asButton) }, skin.body(tile));
  }

  /** @param {{x: number, y: number}} place */
  moveTo({ x, y }) {
    if (x === this.x && y === this.y) return;
    this.x = x;
    this.y = y;
    this.#label();
  }

  /** @type {(selected: boolean, hinted: boolean) => void} */
  mark(selected, hinted) {
    if (selected === this.#selected && hinted === this.#hinted) return;
    const relabel = hinted !== this.#hinted;
    this.#selected = this.el.classList.toggle("selected", selected);
    this.#hinted = this.el.classList.toggle("hinted", hinted);
    // A :has() rule would have the browser look through the lane at every change in it.
    const lane = this.el.closest(".lane");
    lane?.classList.toggle("raised", Boolean(lane.querySelector(".selected, .hinted")));
    if (this.#playable) this.el.setAttribute("aria-pressed", String(selected));
    if (relabel) this.#label();
  }

  /** @param {boolean} covered */
  cover(covered) {
    if (covered === this.covered) return;
    this.covered = this.el.classList.toggle("covered", covered);
    this.#label();
  }

  #label() {
    if (!this.#playable) return;
    this.el.setAttribute("aria-label", this.name + (this.#hinted ? `, ${t("board.hinted")}` : ""));
  }

  get name() {
    return t("tile", {
      face: this.covered ? t("board.covered") : this.face,
      row: this.y + 1,
      col: this.x + 1,
    });
  }
}
