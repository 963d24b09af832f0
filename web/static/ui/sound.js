// The game's sounds, made on the spot: struck bars on a pentatonic scale, so that any two at once agree.

import { isOn } from "../player/memory.js";

const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C_HZ = 261.63;
const HIGHEST_STREAK = 8;

/** @typedef {[degree: number, at: number, length: number, volume: number, slideTo?: number]} Note times are in seconds */
/** @typedef {{notes: (streak: number) => Note[], buzz?: number[], gap?: number}} Cue `gap` is the least time between two, in ms, or a crowd would be a rattle */

/** @satisfies {Record<string, Cue>} */
const CUES = {
  select: { notes: () => [[8, 0, 0.06, 0.12]] },
  match: {
    notes: (streak) => [
      [4 + streak, 0, 0.16, 0.22],
      [6 + streak, 0.07, 0.4, 0.22],
    ],
    buzz: [12],
  },
  blocked: {
    notes: () => [
      [1, 0, 0.1, 0.2],
      [0, 0.09, 0.14, 0.2],
    ],
    buzz: [8, 60, 8],
  },
  rival: { notes: () => [[3, 0, 0.12, 0.07]], gap: 250 },
  arrive: {
    notes: () => [
      [5, 0, 0.12, 0.14, 7],
      [10, 0.11, 0.45, 0.14],
    ],
    gap: 400,
  },
  count: { notes: (step) => [[4 + step, 0, 0.2, 0.22]] },
  go: { notes: () => [5, 8, 10].map((degree) => [degree, 0, 0.6, 0.13]), buzz: [30] },
  lead: {
    notes: () => [7, 8, 10, 12].map((degree, i) => [degree, i * 0.06, 0.35, 0.15]),
    buzz: [15, 40, 15],
  },
  overtake: { notes: () => [8, 6, 8].map((degree, i) => [degree, i * 0.09, 0.22, 0.12]) },
  lastPairs: { notes: () => [0, 0, 3, 3, 5].map((degree, i) => [degree, i * 0.1, i < 4 ? 0.12 : 0.5, 0.22]) },
  win: {
    notes: () => [5, 7, 8, 10, 8, 10, 12].map((degree, i) => [degree, i * 0.11, i < 6 ? 0.3 : 1.1, 0.2]),
    buzz: [20, 70, 20, 70, 50],
  },
  end: { notes: () => [8, 7, 5].map((degree, i) => [degree, i * 0.15, 0.5, 0.15]) },
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<Cue, number>} */
const playedAt = new Map();

/** A browser allows sound only once the page has been touched, and a phone takes it away again in a call. */
function wake() {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

/**
 * @param {keyof typeof CUES | Cue} name or a mode's own cue
 * @param {number} [streak] raises a match by a step for each pair in a row, and a countdown for each second
 */
export function play(name, streak = 1) {
  /** @type {Cue} */
  const cue = typeof name === "string" ? CUES[name] : name;
  if (cue.gap) {
    if (performance.now() - (playedAt.get(cue) ?? -cue.gap) < cue.gap) return;
    playedAt.set(cue, performance.now());
  }
  if (navigator.userActivation?.hasBeenActive) {
    if (cue.buzz && isOn("vibration")) navigator.vibrate?.(cue.buzz);
    if (!audio) wake();
  }
  // What is played into a sleeping context would all come out when it wakes.
  if (!isOn("sound") || audio?.state !== "running") return;
  for (const note of cue.notes(Math.min(streak, HIGHEST_STREAK))) strike(audio, note);
}

/** @param {number} degree of the scale, from middle C either way */
function pitchOf(degree) {
  const octave = Math.floor(degree / SCALE.length);
  return MIDDLE_C_HZ * 2 ** (octave + SCALE[degree - octave * SCALE.length] / 12);
}

/** @type {(audio: AudioContext, note: Note) => void} */
function strike(audio, [degree, at, length, volume, slideTo = degree]) {
  const start = audio.currentTime + at;
  // A wooden bar has one strong overtone, two octaves up, which dies first.
  for (const overtone of [1, 4]) {
    const tone = new OscillatorNode(audio, { frequency: overtone * pitchOf(degree) });
    tone.frequency.setValueAtTime(overtone * pitchOf(degree), start);
    tone.frequency.exponentialRampToValueAtTime(overtone * pitchOf(slideTo), start + length);
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(volume / overtone, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, start + length / overtone);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
