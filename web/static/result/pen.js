/** @import {Invite} from "../net/protocol.js" */
import { QUIET_ZONE, qrPath } from "../page/qr.js";
import { h } from "../ui/dom.js";

/** Lengths are in points, of this many pixels each. */
const SCALE = 2;

/** Draws on a canvas of its own. */
export class Pen {
  #ink;

  /**
   * @param {number} width
   * @param {number} height
   * @param {string} colour of words, unless they are given another
   */
  constructor(width, height, colour) {
    this.colour = colour;
    this.canvas = h("canvas", { width: width * SCALE, height: height * SCALE });
    this.#ink = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.#ink.scale(SCALE, SCALE);
    this.#ink.textBaseline = "middle";
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string, radius?: number) => void} */
  box(x, y, width, height, colour, radius = 0) {
    const ink = this.#ink;
    const [right, bottom] = [x + width, y + height];
    ink.fillStyle = colour;
    ink.beginPath();
    // The oldest browsers have no roundRect.
    ink.moveTo(x + radius, y);
    ink.arcTo(right, y, right, bottom, radius);
    ink.arcTo(right, bottom, x, bottom, radius);
    ink.arcTo(x, bottom, x, y, radius);
    ink.arcTo(x, y, right, y, radius);
    ink.fill();
  }

  /** @type {(image: HTMLImageElement, x: number, y: number, size: number) => void} */
  picture(image, x, y, size) {
    this.#ink.drawImage(image, x, y, size, size);
  }

  /**
   * Words that are wider than `width` are made smaller.
   *
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {{size: number, width?: number, align?: CanvasTextAlign, colour?: string}} look
   */
  text(words, x, y, { size, width = Number.POSITIVE_INFINITY, align = "left", colour = this.colour }) {
    const ink = this.#ink;
    const font = (/** @type {number} */ points) =>
      `700 ${points}px ${getComputedStyle(document.body).fontFamily}`;
    ink.font = font(size);
    ink.font = font(size * Math.min(1, width / ink.measureText(words).width));
    ink.textAlign = align;
    ink.fillStyle = colour;
    ink.fillText(words, x, y);
  }

  /** @type {(invite: Invite, x: number, y: number, size: number) => void} */
  qrCode(invite, x, y, size) {
    const ink = this.#ink;
    const unit = size / (invite.qr.length + 2 * QUIET_ZONE);
    this.box(x, y, size, size, "#fff", 10);
    ink.save();
    ink.transform(unit, 0, 0, unit, x + QUIET_ZONE * unit, y + QUIET_ZONE * unit);
    ink.fillStyle = "#000";
    ink.fill(new Path2D(qrPath(invite)));
    ink.restore();
  }
}
