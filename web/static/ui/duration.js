/**
 * Writes a time as a stopwatch does: 0:07, 12:30.
 *
 * @param {number} ms
 */
export function formatDuration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * The same to a tenth of a second, for times that are compared: 0:07.3.
 *
 * @param {number} ms
 */
export const formatTenths = (ms) => `${formatDuration(ms)}.${Math.floor(Math.max(0, ms) / 100) % 10}`;
