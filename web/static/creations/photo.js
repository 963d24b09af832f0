// A photo in the picture editor, and the square of it that its tile shows.

import { h } from "../ui/dom.js";

/** In pixels: the shorter side at which a photo is held, and the side of what is sent. */
const [HELD, SENT] = [512, 192];
export const CLOSEST = 4;

/** @typedef {{canvas: HTMLCanvasElement, x: number, y: number, zoom: number, word: string}} Photo `x` and `y` are the square's middle */

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * Scales a photo down at once, since 36 whole ones would exhaust a phone. Drawing it also turns it upright.
 * It rejects if the browser can't read it.
 *
 * @type {(url: string, word?: string) => Promise<Photo>}
 */
export async function loadPhoto(url, word = "") {
  const image = h("img", { src: url });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(HELD / Math.min(width, height), (4 * HELD) / Math.max(width, height), 1);
  const canvas = h("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const pen = penOf(canvas);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { canvas, x: canvas.width / 2, y: canvas.height / 2, zoom: 1, word };
}

/** @param {Photo} photo */
const sideOf = ({ canvas, zoom }) => Math.min(canvas.width, canvas.height) / zoom;

/** @type {(photo: Photo, right: number, down: number, zoom: number) => void} by fractions of the square, which stays on the photo */
export function reframe(photo, right, down, zoom) {
  photo.zoom = Math.max(1, Math.min(zoom, CLOSEST));
  const side = sideOf(photo);
  photo.x = Math.max(side / 2, Math.min(photo.x - right * side, photo.canvas.width - side / 2));
  photo.y = Math.max(side / 2, Math.min(photo.y - down * side, photo.canvas.height - side / 2));
}

/** @type {(photo: Photo, onto: HTMLCanvasElement) => HTMLCanvasElement} */
export function drawSquare(photo, onto) {
  const side = sideOf(photo);
  penOf(onto).drawImage(
    photo.canvas,
    photo.x - side / 2,
    photo.y - side / 2,
    side,
    side,
    0,
    0,
    onto.width,
    onto.height,
  );
  return onto;
}

/** @param {Photo} photo */
export const squareOf = (photo) => drawSquare(photo, h("canvas", { width: SENT, height: SENT }));
