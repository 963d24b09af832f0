/** @import {Language} from "../ui/language.js" */
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { allLanguages, chooseLanguage, explain, otherLanguage, t } from "../ui/language.js";
import { rebuild } from "../ui/screen.js";
import { openSheet } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";

/** @param {Language} language */
const changeTo = (language) => chooseLanguage(language).then(rebuild, () => toast(explain("offline")));

/** The likeliest other language is one tap away, and the globe has them all. */
export function languageSwitch() {
  const { language, tag, label } = otherLanguage();
  return h(
    "div",
    { class: "language" },
    iconButton("globe", t("language"), listLanguages),
    button("quiet", h("span", { lang: tag }, label), () => changeTo(language)),
  );
}

function listLanguages() {
  const choices = allLanguages().map(({ language, tag, fullName, inUse }) =>
    h(
      "button",
      {
        type: "button",
        class: "option",
        lang: tag,
        "aria-pressed": String(inUse),
        onclick: () => changeTo(language),
      },
      fullName,
    ),
  );
  openSheet(t("language"), h("div", { class: "card languages" }, choices));
}
