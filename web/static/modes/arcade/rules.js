// One player against the clock, through levels that grow.

/** @import {ModeRules} from "../../game/rules.js" */
import { spending } from "../../game/supplies.js";

/** @type {ModeRules} */
export const rules = {
  name: "arcade",
  rivals: false,
  pausable: () => true,
  hintFor: ({ arcade }) => arcade?.hint,
  sharedEvents: {
    started: (room, { arcade }) => ({ ...room, arcade }),
    ...spending(
      ({ arcade }) => arcade,
      (arcade) => ({ arcade }),
    ),
  },
};
