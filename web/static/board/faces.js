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
