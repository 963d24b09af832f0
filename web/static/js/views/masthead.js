import { chooseLanguage, otherLanguage, t } from "../language/language.js";
import { urlOf } from "../routes.js";
import { artUrl, icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { rebuild } from "../ui/screen.js";

export const masthead = () => h("header", { class: "masthead" }, brand(), languageSwitch());

export const brand = () =>
  h("a", { class: "brand", href: urlOf("") }, h("img", { src: artUrl("icon.svg"), alt: "" }), t("brand"));

export function languageSwitch() {
  const { language, tag, label } = otherLanguage();
  // After an upgrade the old language file is gone, and a reload fetches the new one.
  const change = () => chooseLanguage(language).then(rebuild, () => location.reload());
  const el = button("quiet", [icon("globe"), h("span", { lang: tag }, label)], change);
  el.classList.add("language");
  return el;
}
