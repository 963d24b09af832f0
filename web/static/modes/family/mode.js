/** @import {Mode} from "../../room/mode.js" */
import icon from "./icon.svg";
import { rules } from "./rules.js";
import { view } from "./view.js";

/** @type {Mode} */
export const family = {
  rules,
  icon,
  view,
};
