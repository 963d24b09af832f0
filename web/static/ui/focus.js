// A browser drops the focus when the control that has it is hidden, disabled or removed, and a screen reader
// then starts again from the top of the page.

/** Fields are left out, because the focus would bring up a phone's keyboard. */
const CONTROLS = 'button:enabled:not([tabindex="-1"]), a[href], summary, [tabindex="0"]';

/** From now on, passes the focus to the nearest control, or to the heading of the screen that has come instead. */
export function keepFocus() {
  /** @type {{el: Element, next: Element | null}[]} the control and its ancestors, as they stood when it was focused */
  let trail = [];

  // Losing its box is the one sign that every browser gives, whatever the cause.
  const shrinking = new ResizeObserver(rescue);
  const disabling = new MutationObserver(rescue);

  /** @param {Element | null} control */
  function follow(control) {
    shrinking.disconnect();
    disabling.disconnect();
    trail = [];
    if (!control) return;
    for (let el = control; el.parentElement; el = el.parentElement)
      trail.push({ el, next: el.nextElementSibling });
    shrinking.observe(control);
    disabling.observe(control, { attributeFilter: ["disabled"] });
  }

  function rescue() {
    const [lost, steps] = [trail[0]?.el, trail];
    if (!lost || (isShown(lost) && !lost.matches(":disabled"))) return;
    // Not at once: an observer can't be given a new element while it reports, and a view may have a better place.
    setTimeout(() => {
      const active = document.activeElement;
      if (steps !== trail || (active !== document.body && !lost.contains(active))) return;
      follow(null);
      heirOf(steps)?.focus({ preventScroll: true });
    });
  }

  document.addEventListener("focusin", ({ target }) => {
    // A board looks after its own tiles.
    const el = /** @type {Element} */ (target);
    const control = el.closest("[role=application]") ?? el;
    if (control !== trail[0]?.el) follow(control);
  });
  document.addEventListener("click", () => {
    const control = trail[0]?.el;
    if (control && isShown(control) && !control.matches(":disabled, :focus-within")) follow(null);
  });
}

/** @param {Element} el */
const isShown = (el) => el.getClientRects().length > 0;

/** @param {{el: Element, next: Element | null}[]} trail */
function heirOf(trail) {
  // A key that was meant for the last screen or sheet must not press a button on this one.
  const wholes = trail.filter(({ el }, i) => el.matches("main") || trail[i + 1]?.el.id === "screen");
  if (wholes.some(({ el }) => !isShown(el))) {
    const heading = [...document.querySelectorAll("h1")].find(isShown);
    heading?.setAttribute("tabindex", "-1");
    return heading;
  }
  for (const [i, { el: around }] of trail.slice(1).entries()) {
    const controls = /** @type {HTMLElement[]} */ ([...around.querySelectorAll(CONTROLS)]).filter(isShown);
    if (controls.length === 0) continue;
    const place = [trail[i].el, trail[i].next].find((el) => around.contains(el));
    const follows = (/** @type {Element} */ el) =>
      place === el || (place?.compareDocumentPosition(el) ?? 0) & Node.DOCUMENT_POSITION_FOLLOWING;
    return controls.find(follows) ?? controls.at(-1);
  }
}
