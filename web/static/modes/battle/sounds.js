/** @import {Cue, Note} from "../../ui/sound.js" */
/** @import {Item} from "./rules.js" */

/** @type {(degrees: number[], gap: number, length: number, volume: number) => Note[]} */
const run = (degrees, gap, length, volume) => degrees.map((degree, i) => [degree, i * gap, length, volume]);

/** @satisfies {Record<Item | "earned" | "thrown" | "coming" | "shielded", Cue>} */
export const CUES = {
  earned: { notes: () => run([10, 12, 15], 0.06, 0.3, 0.14), buzz: [10, 40, 10] },
  thrown: { notes: () => [[3, 0, 0.35, 0.16, 13]] },
  coming: { notes: () => [[14, 0, 0.9, 0.12, 6]], buzz: [40, 80, 40] },
  shielded: { notes: () => [...run([10, 13], 0, 0.7, 0.2), [18, 0.08, 0.5, 0.1]], buzz: [25] },

  compass: { notes: () => run([8, 13, 8, 13], 0.09, 0.12, 0.16) },
  bomb: {
    notes: () => [
      [2, 0, 0.5, 0.5, -10],
      [4, 0, 0.15, 0.3, -5],
    ],
    buzz: [60],
  },
  shield: { notes: () => [[0, 0, 0.3, 0.2, 5], ...run([5, 8], 0, 0.6, 0.14)] },
  fog: {
    notes: () => [
      [1, 0, 1.2, 0.25, -1],
      [3, 0.2, 1.2, 0.15, 1],
    ],
    buzz: [50],
  },
  mirror: {
    notes: () => [
      [4, 0, 0.2, 0.2, 12],
      [12, 0.18, 0.3, 0.2, 4],
    ],
    buzz: [30, 40, 30],
  },
  freeze: { notes: () => run([19, 17, 18, 15, 16], 0.05, 0.4, 0.1), buzz: [120] },
  junk: { notes: () => run([1, -1, 2, -2, 0, -3], 0.07, 0.1, 0.32), buzz: [20, 30, 20, 30, 20] },
};
