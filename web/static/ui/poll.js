/**
 * Does something every so often while the page is in sight, and at once when it comes back into sight.
 *
 * @type {(ms: number, signal: AbortSignal, work: () => void) => void}
 */
export function poll(ms, signal, work) {
  const ifSeen = () => document.hidden || work();
  const timer = setInterval(ifSeen, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ifSeen, { signal });
}
