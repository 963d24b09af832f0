/** @import {Overview} from "./protocol.js" */
import { fill, h, setVars } from "../ui/dom.js";
import { card } from "./frame.js";
import { date, number, say } from "./words.js";

/** Rounds a day, as bars. To a screen reader it is a list of the figures. */
export function roundsCard() {
  const total = h("span", { class: "aside" });
  const bars = h("ol", { class: "bars" });
  const axis = h("p", { class: "axis label", "aria-hidden": "true" });

  /** @param {Overview} overview */
  function draw({ rounds: days }) {
    const most = Math.max(...days.map(({ rounds }) => rounds));
    const peak = days.map(({ rounds }) => rounds).lastIndexOf(most);
    const today = days[days.length - 1];
    fill(total, say("rounds.today", { count: number(today.rounds) }));
    fill(
      bars,
      days.map(({ day, rounds }, i) => {
        const text = `${date(day)}: ${number(rounds)}`;
        const bar = h(
          "li",
          { title: text },
          h("span", { class: "unseen" }, text),
          i === peak && most > 0 && h("b", { "aria-hidden": "true" }, number(rounds)),
        );
        return setVars(bar, { share: rounds / Math.max(most, 1) });
      }),
    );
    fill(axis, h("span", {}, date(days[0].day)), h("span", {}, date(today.day)));
  }
  return { el: card([say("rounds"), total], bars, axis), draw };
}
