import { fetchRoom } from "../net/api.js";
import { navigate, roomUrl } from "../net/urls.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { codeIn, codesIn } from "./code.js";

export function codeForm() {
  const problem = h("p", { class: "problem", role: "alert" });
  const input = h("input", {
    type: "text",
    name: "code",
    class: "field code-field",
    placeholder: t("home.code"),
    "aria-label": t("home.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => problem.replaceChildren(),
  });

  // The code is checked here, where a slip of the finger can still be put right.
  async function join() {
    const code = codeIn(input.value);
    if (!code) {
      const [first, second] = codesIn(input.value);
      return complain(second ? t("home.twoCodes", { first, second }) : t("home.badCode"));
    }
    const reply = await fetchRoom(code);
    if (!input.isConnected) return;
    if (reply.ok) navigate(roomUrl(code));
    else complain(explain(reply));
  }

  /** @param {string} text */
  function complain(text) {
    problem.textContent = text;
    input.focus();
  }

  return form("inline-form", join, input, h("button", { class: "button primary" }, t("home.join")), problem);
}
