// The same deal, a board each, and the first to clear theirs wins.

/** @import {ModeRules} from "../../game/rules.js" */

/** @type {ModeRules} */
export const rules = {
  name: "sprint",
  ownBoards: () => true,
};
