// The card on a challenge's page that leads to its board.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {GhostChoice} from "./ghost-choice.js" */
import { nameForm } from "../../../page/name-form.js";
import { browserIdentity } from "../../../player/identity.js";
import { icon } from "../../../ui/art.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { suggestName, t } from "../../../ui/language.js";

/** @type {(lead: Child[], ghosts: GhostChoice, play: (name: string) => void) => HTMLElement} */
export function termsCard(lead, ghosts, play) {
  const me = browserIdentity();
  const form = nameForm({ name: me.name || suggestName(me.avatar), action: t("daily.start") }, play);
  // A keyboard would cover the terms, and a stray Enter would spend the attempt.
  form.querySelector("input")?.removeAttribute("autofocus");
  form.querySelector(".label")?.replaceChildren(t("daily.name"));
  /** @type {(picture: string, words: string) => HTMLElement} */
  const term = (picture, words) => h("li", {}, icon(picture), words);
  return h(
    "section",
    { class: "card attempt" },
    lead,
    h(
      "ul",
      {},
      term("grid", t("entrance.rule")),
      term("flag", t("daily.counts")),
      term("clock", t("daily.clock")),
      term("bulb", t("daily.help")),
    ),
    ghosts.picker(),
    form,
  );
}

/** @type {(title: string, detail: string, practise: () => void) => HTMLElement} */
export const spentCard = (title, detail, practise) =>
  h(
    "section",
    { class: "card attempt done" },
    h("h2", {}, title),
    h("p", { class: "muted" }, detail),
    button("primary", t("daily.practise"), () => practise()),
  );
