import { navigate, urlOf } from "../net/urls.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { show } from "../ui/screen.js";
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
 * @param {string} reason why the server couldn't be asked, or refused
 * @param {() => void} retry
 */
export function showTrouble(reason, retry) {
  show(() =>
    noticePage(
      ["umbrella"],
      t("page.trouble"),
      h("p", { class: "muted" }, explain(reason)),
      button("primary", t("deadEnd.retry"), retry),
      homeButton(),
    ),
  );
}
