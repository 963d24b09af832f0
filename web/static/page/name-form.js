import { icon } from "../ui/art.js";
import { button, form, textField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

export const NAME_LIMIT = 24;

/**
 * @param {{name: string, action: string, refused?: boolean, canWatch?: boolean, beside?: Element}} options
 * @param {(name: string, watch: boolean) => void} submit
 */
export function nameForm({ name, action, refused, canWatch, beside }, submit) {
  const problem = h("p", { class: "problem", role: "alert" }, refused && t("name.refused"));
  const input = textField(NAME_LIMIT, {
    name: "nickname",
    value: name,
    autofocus: true,
    autocomplete: "nickname",
    spellcheck: "false",
    enterkeyhint: "go",
    // Typing replaces the suggestion, and Enter accepts it.
    onfocus: () => input.select(),
    oninput: () => problem.replaceChildren(),
  });

  function check(watch = false) {
    const chosen = input.value.trim();
    if (chosen) return submit(chosen, watch);
    problem.textContent = t("name.missing");
    input.focus();
  }

  return form(
    "name-form",
    check,
    h("div", { class: "me" }, beside, h("label", {}, h("span", { class: "label" }, t("name.label")), input)),
    problem,
    h("button", { class: "button primary" }, action),
    canWatch && button("quiet", [icon("eye"), t("watch.action")], () => check(true)),
  );
}
