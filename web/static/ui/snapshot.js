// What a player has done to a page's elements, which a page built afresh knows nothing of.

/** How long the new page may take to grow as long as the old: parts of it are fetched, or wait for a layout. */
const GROWTH_MS = 3000;

/**
 * Notes what was typed in fields that have a name, what was scrolled, and where the focus is.
 *
 * @param {HTMLElement} root
 * @returns {(signal: AbortSignal) => void} does the same to the page that is in `root` by then, while it lasts
 */
export function snapshot(root) {
  const typed = [...root.querySelectorAll("input")].filter((el) => el.name && el.value !== el.defaultValue);
  const focused = twinOf(document.activeElement ?? document.body);
  const scrolled = [document.documentElement, ...root.querySelectorAll("*")]
    .filter((el) => el.scrollLeft || el.scrollTop)
    .map((el) => ({ twin: twinOf(el), left: el.scrollLeft, top: el.scrollTop }));

  return (signal) => {
    for (const { name, value } of typed)
      for (const el of root.querySelectorAll("input")) if (el.name === name) el.value = value;
    if (document.activeElement === document.body) focused()?.focus({ preventScroll: true });
    for (const { twin, left, top } of scrolled) scrollWhenPossible(root, twin, { left, top }, signal);
  };
}

/**
 * Finds the element that has this one's place in another build of the page.
 *
 * @param {Element} el
 * @returns {() => HTMLElement | undefined}
 */
function twinOf(el) {
  // Only the first class is used, since the others change with an element's state. Buttons all share their first,
  // and one may be added late and shift the count, so they are matched by every class.
  const classes = el.localName === "button" ? [...el.classList] : [...el.classList].slice(0, 1);
  const selector = [el.localName, ...classes].join(".");
  const alike = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const index = alike().indexOf(/** @type {HTMLElement} */ (el));
  return () => alike()[index];
}

/**
 * @param {HTMLElement} root
 * @param {() => HTMLElement | undefined} find
 * @param {{left: number, top: number}} to
 * @param {AbortSignal} signal
 */
function scrollWhenPossible(root, find, to, signal) {
  const growth = new MutationObserver(attempt);
  const stop = () => growth.disconnect();
  function attempt() {
    const el = find();
    el?.scrollTo(to);
    if (el && Math.hypot(el.scrollLeft - to.left, el.scrollTop - to.top) < 1) stop();
  }
  growth.observe(root, { childList: true, subtree: true });
  for (const type of ["pointerdown", "wheel", "keydown"])
    root.addEventListener(type, stop, { once: true, passive: true });
  signal.addEventListener("abort", stop);
  setTimeout(stop, GROWTH_MS);
  attempt();
}
