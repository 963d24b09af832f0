/** @import {Key} from "../ui/language.js" */

import { modeNamed } from "../room/mode.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { closeSheets } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { openLesson } from "./lesson.js";
import { preferenceSwitch } from "./settings.js";
import "./help.css";

/** @typedef {[caps: string, use: Key][]} Keys */

/** @type {Keys} */
const BOARD_KEYS = [
  ["← ↑ ↓ →", "keys.move"],
  ["Space", "keys.select"],
  ["Esc", "keys.drop"],
  ["F", "keys.find"],
  ["+ −", "keys.zoom"],
];

/** @type {Keys} */
const REPLAY_KEYS = [
  ["Space", "keys.play"],
  ["← →", "keys.step"],
];

const modeHere = () => modeNamed(document.querySelector(".room")?.getAttribute("data-mode") ?? "");

/** @returns {Keys} those of the page that is showing */
const keysHere = () =>
  document.querySelector(".replay") ? REPLAY_KEYS : [...BOARD_KEYS, ...(modeHere().keys ?? [])];

export function openHelp() {
  closeSheets();
  /** @type {Keys} */
  const keys = [...keysHere(), ["?", "keys.help"]];
  const sheet = openSheet(
    t("rules.title"),
    h("p", {}, t("rules.text")),
    modeHere().help?.(),
    button("secondary", t("lesson.title"), () => {
      sheet.close();
      openLesson();
    }),
    h(
      "details",
      { class: "card keys", open: matchMedia("(any-pointer: fine)").matches },
      h("summary", {}, t("keys.title")),
      h(
        "dl",
        {},
        keys.flatMap(([caps, use]) => [
          h(
            "dt",
            {},
            caps.split(" ").map((cap) => h("kbd", {}, cap === "Space" ? t("keys.space") : cap)),
          ),
          h("dd", {}, t(use)),
        ]),
      ),
      preferenceSwitch("shortcuts"),
    ),
  );
}
