import { timeTap } from "../ui/pace.js";

/** A click this soon after a finger or mouse was on the board is the end of a press already played. */
const ECHO_MS = 700;
/** A finger that lands this soon after the board last moved may be there only to stop it. */
const COASTING_MS = 100;

/**
 * Reports each tap on a tile once: as the pointer goes down, since a race can't wait for it to lift; as a finger
 * lifts, if it might have panned; or else on the click, as from a keyboard, a screen reader or a script.
 *
 * @param {HTMLElement} el holds the tiles, and scrolls
 * @param {(second?: boolean) => boolean} scrolls whether a finger may be starting a scroll, or a second one a pinch
 * @param {(tile: number) => void} onTap
 */
export function listenForTaps(el, scrolls, onTap) {
  let pointerAt = Number.NEGATIVE_INFINITY;
  let scrolledAt = pointerAt;
  /** @type {number | null} the tile that was last pressed, until its click comes */
  let pressed = null;
  /** The event on which the last press is played. A pan ends in neither a pointerup nor a click. */
  let playsOn = "click";

  /** @param {PointerEvent} event */
  function play(event) {
    if (playsOn !== "click") pointerAt = event.timeStamp;
    if (playsOn !== event.type || pressed === null) return;
    onTap(pressed);
    timeTap(event);
  }

  /**
   * Keeps a touch from the browser. iOS zooms on a double tap and magnifies on a long press, whatever touch-action
   * says, and the mouse events that follow a touch would only keep its answer waiting.
   *
   * @param {Event} event
   */
  function hush(event) {
    const ours = event.type === "touchstart" ? !scrolls() : playsOn === "pointerup";
    if (ours && event.cancelable) event.preventDefault();
  }

  el.addEventListener("scroll", ({ timeStamp }) => {
    scrolledAt = timeStamp;
  });
  el.addEventListener("pointerdown", (event) => {
    pressed = event.button === 0 ? tileAt(event) : null;
    if (event.pointerType === "mouse" || !scrolls(!event.isPrimary)) playsOn = "pointerdown";
    else playsOn = event.isPrimary && event.timeStamp - scrolledAt > COASTING_MS ? "pointerup" : "click";
    pointerAt = Number.NEGATIVE_INFINITY;
    // A touch's events go to its tile even when that has left the board, and then bubble no further.
    for (const type of ["touchstart", "touchend"])
      event.target?.addEventListener(type, hush, { passive: false });
    play(event);
  });
  el.addEventListener("pointerup", play);
  el.addEventListener("click", (event) => {
    const tile = tileAt(event);
    // When the pressed tile has gone, a touch screen gives its click to a neighbour. And some screen readers
    // send a press, and then a click that claims no pointer.
    const isEcho = event.timeStamp - pointerAt < ECHO_MS && (event.detail > 0 || tile === pressed);
    pressed = null;
    if (tile !== null && !isEcho) onTap(tile);
  });
  el.addEventListener("touchstart", hush, { passive: false });
  el.addEventListener("contextmenu", (event) => {
    if (playsOn === "pointerup") playsOn = "click";
    event.preventDefault();
  });
}

/** @param {Event} event */
export function tileAt({ target }) {
  const id = /** @type {Element} */ (target).closest("[data-tile]")?.getAttribute("data-tile");
  return id ? Number(id) : null;
}
