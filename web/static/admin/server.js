// What the instances say of themselves.

/** @import {Overview} from "./protocol.js" */
import { h } from "../ui/dom.js";
import { card, rows } from "./frame.js";
import { moment, number, say } from "./words.js";

/** The log is in English, whatever the page's language. */
export function adviceCard() {
  const list = rows(
    say("advice.none"),
    (/** @type {Overview["advice"][number]} */ { at, message, details }) => [
      h(
        "div",
        { class: "what" },
        h("p", { lang: "en" }, message),
        details && h("code", {}, details),
        h("small", {}, moment(at)),
      ),
    ],
  );
  return {
    el: card(say("advice"), list.el),
    draw: (/** @type {Overview} */ { advice }) => list.draw(advice),
  };
}

export function instancesCard() {
  const list = rows("", (/** @type {Overview["instances"][number]} */ { version, players }) => [
    h("p", { class: "what" }, say("version", { version: version || "–" })),
    h("small", {}, say("instance.players", { count: number(players) })),
  ]);
  /** @param {Overview} overview */
  const draw = ({ instances }) => list.draw(instances.sort((a, b) => a.id.localeCompare(b.id)));
  return { el: card(say("instances"), list.el), draw };
}
