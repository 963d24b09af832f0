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
  /** @type {number | null} the tile whose press has been played, until its click comes */
  let pressed = null;

  const playsAtOnce = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" || !scrolls();

  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !playsAtOnce(event)) return;
    pointerAt = event.timeStamp;
    pressed = tileAt(event);
    if (pressed !== null) onTap(pressed);
  });
  el.addEventListener("pointerup", (event) => {
    if (playsAtOnce(event)) pointerAt = event.timeStamp;
  });
  el.addEventListener("click", (event) => {
    const tile = tileAt(event);
    // When the pressed tile has gone, a touch screen gives its click to a neighbour. And some screen readers
    // send a press, and then a click that claims no pointer.
    const isEcho = event.timeStamp - pointerAt < ECHO_MS && (event.detail > 0 || tile === pressed);
    pressed = null;
    if (tile !== null && !isEcho) onTap(tile);
  });
  // iOS zooms on a double tap and magnifies on a long press, whatever touch-action says.
  el.addEventListener("touchstart", (event) => scrolls() || event.preventDefault(), { passive: false });
  el.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Event} event */
function tileAt({ target }) {
  const id = /** @type {Element} */ (target).closest("[data-tile]")?.getAttribute("data-tile");
  return id ? Number(id) : null;
}
