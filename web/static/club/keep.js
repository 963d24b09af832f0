/** @import {RoomContext} from "../room/context.js" */
import { button, form, textField } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";

const NAME_LIMIT = 32;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/**
 * @param {string} name to begin with
 * @param {string} action
 * @param {(name: string) => Promise<string | undefined>} submit gives what was wrong, if anything
 */
export function clubNameForm(name, action, submit) {
  const problem = h("p", { class: "problem", role: "alert" });
  const input = textField(NAME_LIMIT, { value: name, enterkeyhint: "go", onfocus: () => input.select() });
  async function send() {
    const chosen = input.value.trim();
    setText(problem, (chosen ? await submit(chosen) : t("club.nameMissing")) ?? "");
  }
  const save = button("primary", action, send);
  return form(
    "name-form",
    send,
    h("label", {}, h("span", { class: "label" }, t("club.name")), input),
    problem,
    save,
  );
}

/** @param {RoomContext} context */
export function askToKeep({ seat }) {
  const day = new Date().toLocaleDateString(document.documentElement.lang, { weekday: "long" });
  /** @param {string} name */
  async function keep(name) {
    let answer = await seat.send({ type: "keep", name, zone: ownZone() });
    // A phone may know a newer zone than the server does.
    if (answer.type === "refused" && answer.cause === "bad_zone")
      answer = await seat.send({ type: "keep", name });
    if (answer.type === "refused") return explain(answer);
    sheet.close();
  }
  const sheet = openSheet(
    t("club.keep"),
    h("p", { class: "muted" }, t("club.keep.detail")),
    clubNameForm(t("club.suggestion", { day }), t("club.keep.action"), keep),
  );
}
