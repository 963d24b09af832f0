/** The drawings in art/faces.svg, in the order of the kinds that they stand for. */
// biome-ignore format: a row for each family
export const FACES = /** @type {const} */ ([
  "apple", "banana", "cherries", "grapes", "watermelon", "pineapple",
  "carrot", "mushroom", "strawberry", "eggplant", "corn", "avocado",
  "cat", "panda", "frog", "fish", "chick", "rabbit",
  "pig", "crab", "whale", "butterfly", "turtle", "octopus",
  "star", "moon", "umbrella", "key", "lantern", "rocket",
  "teapot", "cactus", "bell", "icecream", "sailboat", "gem",
]);

/**
 * A custom board may have kinds that no face stands for. They borrow one, and show their number as well.
 *
 * @param {number} kind
 */
export function faceOf(kind) {
  const index = (((kind - 1) % FACES.length) + FACES.length) % FACES.length;
  return { name: FACES[index], index, numbered: kind !== index + 1 };
}

// A face is a background image, not an <svg> in the page. Hundreds of those are thousands of elements to
// style and paint, which cost a slow phone several frames on every tap.

/** @type {Map<string, HTMLImageElement>} holding each keeps it in the browser's cache, ready to draw */
const images = new Map();

/**
 * @param {string} id of a symbol in the page's sprites
 * @returns {string} a value for `background-image`
 */
export function faceImage(id) {
  let image = images.get(id);
  if (!image) {
    const symbol = new XMLSerializer().serializeToString(/** @type {Node} */ (document.getElementById(id)));
    image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(symbol.replaceAll("symbol", "svg"))}`;
    images.set(id, image);
  }
  return `url("${image.src}")`;
}

/**
 * Makes images before they are needed, one in each task, so that a deal doesn't wait for them all.
 *
 * @param {string[]} ids
 */
export function prepareImages(ids) {
  const next = ids.find((id) => !images.has(id));
  if (!next) return;
  faceImage(next);
  setTimeout(prepareImages, 0, ids);
}
