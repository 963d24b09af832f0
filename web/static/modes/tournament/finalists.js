/** @import {RoomContext} from "../../room/context.js" */
/** @import {Line} from "./protocol.js" */
import { portrait } from "../../ui/avatar.js";
import { clippedName } from "../../ui/controls.js";
import { h, setText, setVars } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { keyedList } from "../../ui/redraw.js";
import { watchSummary } from "./standings.js";

/**
 * The finalists, who come on one by one, and how many back each.
 *
 * @param {RoomContext} context
 * @param {boolean} backing whether I may pick one to back
 */
export function finalists(context, backing) {
  const list = h("ul", { class: "finalists" });
  const sync = keyedList(
    list,
    (/** @type {Line} */ { player, name }) => `${player} ${name}`,
    (line) => {
      const backers = h("small");
      const back = () => context.act({ type: "back", player: line.player });
      const content = [portrait(line, "ready"), clippedName(line.name, "name two-lines"), backers];
      const face = backing
        ? h("button", { type: "button", title: line.name, onclick: back }, content)
        : h("div", {}, content);
      return { el: h("li", {}, face), face, backers };
    },
  );
  watchSummary(context, ({ finalists = [], backs }) => {
    for (const [turn, { el, face, backers }] of sync(finalists).entries()) {
      const { player, backers: count } = finalists[turn];
      setVars(el, { turn });
      el.classList.toggle("backed", player === backs);
      setText(backers, count ? t("tournament.backers", { count }) : "");
      if (backing) face.setAttribute("aria-pressed", String(player === backs));
    }
    list.classList.toggle("picked", Boolean(backs));
  });
  return list;
}
