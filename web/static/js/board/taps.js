/** A click this soon after a finger or mouse was on the board is the end of a press already played. */
const ECHO_MS = 700;

/**
 * Reports each tap on a tile once: as the pointer goes down, since a race can't wait for it to lift, or on
 * the click that a keyboard, a screen reader or a script sends instead.
 *
 * @param {HTMLElement} el holds the tiles
 * @param {() => boolean} scrolls whether a finger going down may be the start of a scroll
 * @param {(tile: number) => void} onTap
 */
export function listenForTaps(el, scrolls, onTap) {
  let pointerAt = Number.NEGATIVE_INFINITY;

  const playsAtOnce = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" || !scrolls();

  const report = (/** @type {Event} */ { target }) => {
    const id = /** @type {Element} */ (target).closest("[data-tile]")?.getAttribute("data-tile");
    if (id) onTap(Number(id));
  };

  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !playsAtOnce(event)) return;
    pointerAt = event.timeStamp;
    report(event);
  });
  el.addEventListener("pointerup", (event) => {
    if (playsAtOnce(event)) pointerAt = event.timeStamp;
  });
  el.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - pointerAt > ECHO_MS) report(event);
  });
  el.addEventListener("contextmenu", (event) => event.preventDefault());
}
