// A tile's face or a player's avatar is a background image, not an <svg> in the page. Hundreds of those are
// thousands of elements to style and paint, which cost a slow phone several frames on every tap.

/** @type {Map<string, HTMLImageElement>} holding each keeps it in the browser's cache, ready to draw */
const images = new Map();

/**
 * @param {string} id of a symbol in the page's sprites
 */
function imageFor(id) {
  let image = images.get(id);
  if (!image) {
    const symbol = new XMLSerializer().serializeToString(/** @type {Node} */ (document.getElementById(id)));
    image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(symbol.replaceAll("symbol", "svg"))}`;
    images.set(id, image);
  }
  return image;
}

/** @type {(id: string) => string} a value for `background-image` */
export const imageOf = (id) => `url("${imageFor(id).src}")`;

/** @param {string} id */
export async function loadImage(id) {
  const image = imageFor(id);
  await image.decode();
  return image;
}

/**
 * Makes images before they are needed, one in each task, so that a deal doesn't wait for them all.
 *
 * @param {string[]} ids
 */
export function prepareImages(ids) {
  const next = ids.find((id) => !images.has(id));
  if (!next) return;
  imageFor(next);
  setTimeout(prepareImages, 0, ids);
}
