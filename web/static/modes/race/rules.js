// One board, and the most pairs wins. It is what every other mode starts from.

/** @import {ModeRules} from "../../game/rules.js" */

/** @type {ModeRules} */
export const rules = {
  name: "race",
};
