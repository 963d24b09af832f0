/** @import {RoomContext} from "../room/context.js" */
import { isHost } from "../game/reducer.js";
import { icon } from "../ui/art.js";
import { button, enable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openSheet } from "../ui/sheet.js";
import { choiceRow } from "./choice.js";
import "./house-rules.css";

const CHAT_LIMITS = /** @type {const} */ (["on", "reactions", "off"]);

/**
 * Opens the host's ways to keep order. Nobody else sees it.
 *
 * @param {RoomContext} context
 */
export function houseRulesButton(context) {
  const el = button("secondary", [icon("crown"), t("house.title")], () => openHouseRules(context));
  context.watch((state) => {
    el.hidden = !isHost(state);
  });
  return el;
}

/** @param {RoomContext} outer */
function openHouseRules(outer) {
  const context = outer.child();
  const chat = choiceRow(context, {
    title: t("house.chat"),
    options: CHAT_LIMITS.map((limit) => ({
      face: t(`house.chat.${limit}`),
      chosen: () => (context.state.room.house?.chat ?? "on") === limit,
      choose: () => context.act({ type: "moderate", chat: limit }),
    })),
  });
  const sheet = openSheet(
    t("house.title"),
    h("div", { class: "card" }, chat),
    h(
      "div",
      { class: "card house-rules" },
      rule(context, "keepRole"),
      rule(context, "handOutNames"),
      rule(context, "filter"),
    ),
    h(
      "footer",
      {},
      button("primary", t("done"), () => sheet.close()),
    ),
  );
  sheet.classList.add("options");
  sheet.addEventListener("close", () => context.end());
  context.watch((state) => isHost(state) || sheet.close());
}

/** @type {(context: RoomContext, name: "keepRole" | "handOutNames" | "filter") => HTMLElement} */
function rule(context, name) {
  const onclick = () => context.act({ type: "moderate", [name]: !context.state.room.house?.[name] });
  const words = h("span", {}, t(`house.${name}`), h("small", {}, t(`house.${name}.about`)));
  const el = h("button", { type: "button", class: "switch", role: "switch", onclick }, words);
  context.watch(({ room }) => {
    const forced = name === "filter" && room.settings.public;
    el.setAttribute("aria-checked", String(forced || Boolean(room.house?.[name])));
    enable(el, !forced);
  });
  return el;
}
