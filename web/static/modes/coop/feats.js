/** @import {Mode} from "../../room/mode.js" */

/** @type {Mode["feats"]} */
export const feats = ({ levelsCleared = 0 }, deal) => [
  { kind: "level", key: `level ${deal}`, value: levelsCleared },
];
