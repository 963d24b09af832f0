/** @import {Club} from "../net/protocol.js" */
/** @import {ClubContext} from "./club.js" */
/** @import {Member} from "./people.js" */
import { clippedName } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { openMember } from "./member.js";
import { faceIn, isMe } from "./people.js";

/** So many rows show at first, and my own. */
const FIRST_ROWS = 12;

/**
 * The members, by rating: this month, or for all time.
 *
 * @param {ClubContext} context
 */
export function clubTable(context) {
  let allTime = false;
  let whole = false;
  const tabs = [false, true].map((choice) =>
    h("button", {
      type: "button",
      class: "option",
      onclick() {
        allTime = choice;
        draw(context.club);
      },
    }),
  );
  const rows = h("tbody");
  const more = h("button", {
    type: "button",
    class: "button quiet",
    onclick() {
      whole = true;
      draw(context.club);
      rows.querySelectorAll("button")[FIRST_ROWS].focus();
    },
  });
  const note = h("p", { class: "footnote" });

  /** @param {Club} club */
  function draw(club) {
    fill(tabs[0], t("club.thisMonth"));
    fill(tabs[1], t("club.allTime"));
    for (const [i, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(allTime === (i === 1)));
    const lineOf = (/** @type {Member} */ member) => (allTime ? member : member.month);
    const ranked = [...club.members].sort((p, q) => byPlace(lineOf(p), lineOf(q)));
    const shown = ranked.filter(({ id }, i) => whole || i < FIRST_ROWS || isMe(id));
    const focused = rows.querySelector(":focus")?.getAttribute("data-member");
    fill(
      rows,
      shown.map((member) => row(context, member, lineOf(member))),
    );
    rows.querySelectorAll("button")[shown.findIndex(({ id }) => id === focused)]?.focus();
    fill(more, t("club.everyone", { count: ranked.length }));
    more.hidden = shown.length === ranked.length;
    fill(note, t(ranked.some((member) => lineOf(member).rank) ? "club.tapMember" : "club.unrated"));
  }
  context.watch(draw);

  const head = /** @type {const} */ (["rounds", "wins", "rating"]).map((column) =>
    h("th", { scope: "col" }, t(`club.column.${column}`)),
  );
  return h(
    "section",
    { class: "card club-table" },
    h("div", { class: "choices", role: "group", "aria-label": t("club.table") }, tabs),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, h("th", { scope: "col" }, h("span", { class: "unseen" }, t("club.column.member"))), head),
      ),
      rows,
    ),
    more,
    note,
  );
}

/** @type {(p: Member["month"], q: Member["month"]) => number} */
const byPlace = (p, q) => (p.rank ?? 1e6) - (q.rank ?? 1e6) || q.wins - p.wins || q.rounds - p.rounds;

/** @type {(context: ClubContext, member: Member, line: Member["month"]) => HTMLElement} */
const row = (context, { id, name }, { rank, rounds, wins, rating }) =>
  h(
    "tr",
    { class: isMe(id) ? "mine" : undefined },
    h(
      "th",
      { scope: "row" },
      h(
        "button",
        { type: "button", class: "about", "data-member": id, onclick: () => openMember(context, id) },
        h("span", { class: "place", "data-rank": rank }, rank ?? "–"),
        faceIn(context.club, id),
        clippedName(name, "name two-lines"),
      ),
    ),
    h("td", {}, rounds),
    h("td", {}, wins),
    h("td", {}, h("strong", {}, rating ?? "–")),
  );
