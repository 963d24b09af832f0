import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { signIn } from "./api.js";
import { frame, labelled } from "./frame.js";
import { say, sayWhy } from "./words.js";

export function signInPage() {
  const problem = h("p", { class: "problem", role: "alert" });
  // It has no name, so even a form that was sent by accident would put nothing in the address.
  const token = h("input", {
    type: "password",
    class: "field",
    autocomplete: "current-password",
    autofocus: true,
  });
  async function submit() {
    problem.replaceChildren();
    const reply = await signIn(token.value.trim());
    if (!reply.ok) problem.textContent = sayWhy(reply);
  }
  return frame(
    h(
      "main",
      { class: "card notice" },
      h("h1", {}, say("heading")),
      form(
        "name-form",
        submit,
        labelled(say("token"), token),
        problem,
        h("button", { class: "button primary" }, say("signIn")),
      ),
    ),
  );
}
