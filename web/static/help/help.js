import { t } from "../ui/language.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheets } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { openLesson } from "./lesson.js";
import { preferenceSwitch } from "./settings.js";

export { openLesson };

/** For each sort of page, found by its class: the keys that it has. */
const KEYS = /** @type {const} */ ([
  [
    "body:not(:has(.replay))",
    [
      ["← ↑ ↓ →", "keys.move"],
      ["Space", "keys.select"],
      ["Esc", "keys.drop"],
      ["F", "keys.find"],
      ["+ −", "keys.zoom"],
    ],
  ],
  [
    ".solo",
    [
      ["Z", "solo.undo"],
      ["Y", "solo.redo"],
      ["H", "coop.hint"],
      ["S", "coop.shuffle"],
      ["M", "solo.mark"],
      ["P", "solo.pause"],
      ["R", "solo.restart"],
      ["N", "solo.newGame"],
    ],
  ],
  [
    ".replay",
    [
      ["Space", "keys.play"],
      ["← →", "keys.step"],
    ],
  ],
  ["body", [["?", "keys.help"]]],
]);

export function openHelp() {
  closeSheets();
  const keys = KEYS.flatMap(([page, keys]) => (document.querySelector(page) ? [...keys] : []));
  const sheet = openSheet(
    t("rules.title"),
    h("p", {}, t("rules.text")),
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
