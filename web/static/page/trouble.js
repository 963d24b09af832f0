/** @import {Why} from "../ui/language.js" */
import { navigate, urlOf } from "../net/urls.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { show } from "../ui/screen.js";
import { toast } from "../ui/toast.js";
import { masthead, noticePage } from "./masthead.js";

export const homeButton = () => button("secondary", t("deadEnd.home"), () => navigate(urlOf("")));

export function showOpening() {
  const waiting = () =>
    h(
      "main",
      { class: "waiting patient", role: "status" },
      h("span", { class: "spinner" }),
      t("page.opening"),
    );
  show(() => h("div", { class: "page" }, masthead(), waiting()));
}

/**
 * @param {Why} why the server couldn't be asked, or refused
 * @param {() => void} retry
 */
export function showTrouble(why, retry) {
  show(() =>
    noticePage(
      ["umbrella"],
      t("page.trouble"),
      h("p", { class: "muted" }, explain(why)),
      button("primary", t("deadEnd.retry"), retry),
      homeButton(),
    ),
  );
}

/**
 * Says which limit a refusal met, if any. It is for those that the page would otherwise deal with in silence.
 *
 * @param {Exclude<Why, string>} refusal
 */
export function showLimit(refusal) {
  if (refusal.values?.retryAfter) toast(explain(refusal));
}
