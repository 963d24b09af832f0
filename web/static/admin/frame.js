// The parts that the admin page's screens are built of.

/** @import {Child} from "../ui/dom.js" */
import { languageSwitch } from "../page/language-switch.js";
import { brand } from "../page/masthead.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { period, say } from "./words.js";

/** @type {(main: HTMLElement, tool?: Child) => HTMLElement} */
export function frame(main, tool) {
  document.title = say("title");
  const header = h("header", { class: "masthead" }, brand(), h("div", {}, languageSwitch(), tool));
  return h("div", { class: "page admin" }, header, main);
}

/** @type {(title: Child | Child[], ...content: (Child | Child[])[]) => HTMLElement} */
export const card = (title, ...content) => h("section", { class: "card" }, h("h2", {}, title), ...content);

/** @type {(label: string, onclick: () => void, about?: string) => HTMLElement} */
export function action(label, onclick, about) {
  const el = button("secondary", label, onclick);
  el.classList.add("small");
  if (about) el.setAttribute("aria-label", `${label}: ${about}`);
  return el;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => h("label", {}, h("span", { class: "label" }, label), control);

/**
 * A choice of how long.
 *
 * @param {number[]} choices in minutes
 */
export function periodField(choices) {
  const options = choices.map((value) => h("option", { value }, period(value)));
  const select = h("select", { class: "field" }, options);
  return { el: labelled(say("period"), select), minutes: () => Number(select.value) };
}

/**
 * A list that leaves a row alone while its item stays the same, so that a refresh takes nobody's focus.
 *
 * @template Item
 * @param {string} whenEmpty
 * @param {(item: Item) => (Child | Child[])[]} content of a row
 */
export function rows(whenEmpty, content) {
  const list = h("ul", { class: "rows" });
  const empty = h("p", { class: "muted", hidden: true }, whenEmpty);
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();

  /** @param {Item[]} items */
  function draw(items) {
    const focused = document.activeElement;
    drawn = new Map(
      items.map((item) => {
        const key = JSON.stringify(item);
        return [key, drawn.get(key) ?? h("li", {}, ...content(item))];
      }),
    );
    const next = [...drawn.values()];
    if (next.length !== list.children.length || next.some((row, i) => row !== list.children[i])) {
      fill(list, next);
      if (focused instanceof HTMLElement && list.contains(focused)) focused.focus({ preventScroll: true });
    }
    empty.hidden = items.length > 0;
  }
  return { el: h("div", {}, list, empty), draw };
}
