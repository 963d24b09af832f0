/** @import {RoomContext} from "../room/context.js" */
/** @import {Child} from "../ui/dom.js" */

import { openHelp } from "../help/help.js";
import { navigate, urlOf } from "../net/urls.js";
import { languageSwitch } from "../page/language-switch.js";
import { brand } from "../page/masthead.js";
import { accompany } from "../room/accompany.js";
import { banner } from "../room/banner.js";
import { followCreations } from "../room/creations.js";
import { followStages } from "../room/stage.js";
import { icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { pauseButton, pauseUnderSheets } from "./pause.js";
import "./table.css";

/**
 * The page of a room for one.
 *
 * @param {RoomContext} context
 * @param {object} parts
 * @param {(scene: RoomContext) => Child[]} parts.race gauges, the board and a toolbar
 * @param {(scene: RoomContext) => Child} parts.result
 * @param {() => Child[]} parts.menu
 */
export function tableForOne(context, parts) {
  const stage = h("div", { class: "stage" });
  const menu = iconButton("menu", t("menu"), () =>
    openSheet(
      t("menu"),
      ...parts.menu(),
      button("secondary", t("help.open"), openHelp),
      h(
        "div",
        { class: "choices" },
        languageSwitch(),
        button("quiet", [icon("home"), t("deadEnd.home")], () => navigate(urlOf(""))),
      ),
    ),
  );
  const el = h(
    "div",
    { class: "room for-one" },
    brand(),
    h("div", { class: "tools" }, pauseButton(context), menu),
    stage,
    banner(context),
  );

  accompany(context);
  followCreations(context);
  pauseUnderSheets(context);
  followStages(context, el, (name, scene) => fill(stage, name !== "lobby" && parts[name](scene)));
  return el;
}

/** @type {(name: string, words: string) => {el: HTMLElement, label: HTMLElement, value: HTMLElement}} */
export function gauge(name, words) {
  const [label, value] = [h("dt", {}, words), h("dd")];
  return { el: h("div", { "data-gauge": name }, label, value), label, value };
}

/** @type {(picture: Element, label: string, key: string, onclick: () => void) => HTMLButtonElement} */
export const tool = (picture, label, key, onclick) =>
  h(
    "button",
    { type: "button", class: "tool", title: `${label} (${key})`, "aria-keyshortcuts": key, onclick },
    picture,
    h("span", {}, label),
    h("kbd", { "aria-hidden": "true" }, key),
  );
