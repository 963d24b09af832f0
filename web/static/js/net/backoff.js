const FIRST_MS = 200;
const LONGEST_MS = 2000;

/**
 * How long to wait before trying again. The jitter keeps a whole room from coming back in one instant.
 *
 * @param {number} failures how many tries have failed before this one
 */
export function backoff(failures) {
  return Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.5 + Math.random() / 2);
}
