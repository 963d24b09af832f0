/** @import {Child} from "../ui/dom.js" */
/** @import {Overview} from "./protocol.js" */
import { fill, h, setVars } from "../ui/dom.js";
import { number, say, size } from "./words.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const FEW_DAYS = 7;
const NEARLY_FULL = 0.9;

/** The server at a glance. */
export function figures() {
  const el = h("dl", { class: "figures" });
  /** @param {Overview} overview */
  const draw = (overview) =>
    fill(
      el,
      figure(say("players"), number(overview.players)),
      figure(say("rooms.now"), number(overview.rooms)),
      storage(overview),
      certificate(overview),
    );
  return { el, draw };
}

/** @type {(label: string, value: string, more?: Child | Child[], worrying?: boolean) => HTMLElement} */
const figure = (label, value, more, worrying) =>
  h(
    "div",
    { class: worrying ? "card worrying" : "card" },
    h("dt", { class: "label" }, label),
    h("dd", {}, h("strong", {}, value), more),
  );

/** @param {Overview} overview */
function storage({ stored, ceiling }) {
  if (!ceiling) return figure(say("stored"), "–");
  const share = Math.min(stored / ceiling, 1);
  const more = [
    h("small", {}, say("stored.of", { ceiling: size(ceiling) })),
    setVars(h("span", { class: "fullness" }), { share }),
  ];
  return figure(say("stored"), size(stored), more, share >= NEARLY_FULL);
}

/** @param {Overview} overview */
function certificate({ now, instances }) {
  const expiries = instances.flatMap(({ certificate }) => certificate ?? []);
  if (expiries.length === 0) return figure(say("certificate"), "–", h("small", {}, say("certificate.none")));
  const first = Math.min(...expiries);
  const days = Math.floor((first - now) / DAY_MS);
  const day = new Date(first).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  const left = days < 0 ? say("certificate.expired") : say("certificate.days", { days });
  return figure(say("certificate"), left, h("small", {}, day), days < FEW_DAYS);
}
