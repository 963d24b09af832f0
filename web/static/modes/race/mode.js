/** @import {Mode} from "../../room/mode.js" */
import icon from "./icon.svg";
import { rules } from "./rules.js";

/** @type {Mode} */
export const race = {
  rules,
  icon,
  // The plain game needs no explaining.
  briefing: () => null,
};
