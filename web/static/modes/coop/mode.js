/** @import {Mode} from "../../room/mode.js" */

import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { feats } from "./feats.js";
import icon from "./icon.svg";
import { rules } from "./rules.js";
import { verdict } from "./verdict.js";
import { view } from "./view.js";

/** @type {Mode} */
export const coop = {
  rules,
  icon,
  againKey: ({ mode }) => (mode === rules.name ? "start.again" : "start.start"),
  briefing: ({ next }) =>
    next ? h("strong", {}, t("coop.level", { level: next.level })) : h("p", {}, t("mode.coop.goal")),
  view,
  verdict,
  feats,
};
