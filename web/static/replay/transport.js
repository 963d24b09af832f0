/** @import {Tape} from "./tape.js" */

import { icon } from "../ui/art.js";
import { carried, carry } from "../ui/carry.js";
import { setLabel } from "../ui/controls.js";
import { fill, h, setText, setVars } from "../ui/dom.js";
import { formatDuration } from "../ui/duration.js";
import { t } from "../ui/language.js";
import { onChange } from "../ui/redraw.js";
import { listenForKeys } from "../ui/shortcuts.js";

const SPEEDS = [1, 2, 4, 8, 0.5];
/** A hidden tab gets no frames, and should not come back to find that the replay has run on. */
const LONGEST_FRAME_MS = 250;

/**
 * The controls that move a tape.
 *
 * @param {Tape} tape
 * @param {(from?: number) => void} moved is told how many events had happened before, unless it was a jump
 * @param {AbortSignal} signal
 */
export function transport(tape, moved, signal) {
  const autoplay = !tape.ended && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {{playing: boolean, speed: number}} */
  let { playing, speed } = carried("transport") ?? { playing: autoplay, speed: SPEEDS[0] };
  carry("transport", signal, () => ({ playing, speed }));
  let frame = 0;

  /** @type {(className: string, onclick: () => void) => HTMLButtonElement} */
  const control = (className, onclick) => h("button", { type: "button", class: className, onclick });
  const back = control("icon-button", () => step(-1));
  const forward = control("icon-button", () => step(1));
  const toggle = control("button primary play", () => play(!playing));
  const pace = control("icon-button speed", () => {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    draw();
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: tape.duration,
    "aria-label": t("replay.position"),
  });
  const clock = h("span");
  label(back, t("replay.back"), icon("back"));
  label(forward, t("replay.forward"), icon("forward"));

  const drawButtons = onChange(
    (/** @type {boolean} */ running, /** @type {boolean} */ ended, /** @type {number} */ speed) => {
      label(
        toggle,
        t(running ? "pause" : "replay.play"),
        icon(running ? "pause" : ended ? "restart" : "play"),
      );
      label(pace, t("replay.speed", { speed }), `${speed}×`);
    },
  );

  function draw() {
    drawButtons(playing, tape.ended, speed);
    slider.value = String(tape.time);
    slider.setAttribute("aria-valuetext", formatDuration(tape.time));
    setVars(slider, { done: tape.time / Math.max(1, tape.duration) });
    setText(clock, formatDuration(tape.time));
  }

  /** @type {(move: () => void, shown: boolean) => void} */
  function wind(move, shown) {
    const from = tape.played;
    move();
    moved(shown ? from : undefined);
    draw();
  }

  /** @param {boolean} wanted */
  function play(wanted) {
    cancelAnimationFrame(frame);
    playing = wanted;
    if (playing && tape.ended) wind(() => tape.seek(0), false);
    let last = performance.now();
    function run() {
      const passed = Math.min(performance.now() - last, LONGEST_FRAME_MS);
      last = performance.now();
      wind(() => tape.seek(tape.time + passed * speed), true);
      if (tape.ended) play(false);
      else frame = requestAnimationFrame(run);
    }
    if (playing) frame = requestAnimationFrame(run);
    draw();
  }

  /** @param {1 | -1} way */
  function step(way) {
    play(false);
    wind(() => tape.step(way), way > 0);
  }

  slider.addEventListener("input", () => {
    const time = slider.valueAsNumber;
    play(false);
    wind(() => tape.seek(time), false);
  });
  listenForKeys(
    {
      " ": () => play(!playing),
      k: () => play(!playing),
      arrowleft: () => step(-1),
      arrowright: () => step(1),
    },
    signal,
  );
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  play(playing);

  return [
    h("div", { class: "scrubber" }, clock, slider, h("span", {}, formatDuration(tape.duration))),
    h("div", { class: "deck" }, back, toggle, forward, pace),
  ];
}

/** @type {(el: HTMLElement, name: string, face: Element | string) => void} */
function label(el, name, face) {
  setLabel(el, name);
  fill(el, face);
}
