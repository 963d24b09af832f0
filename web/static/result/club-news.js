// What a round changed in its club.

/** @import {Room} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { nameOf, phrase, t } from "../ui/language.js";

/** A few rounds between friends are an evening that is worth keeping. */
const GOOD_EVENING = 3;

/** @param {Room} room */
export const isGoodEvening = ({ round, standings = [] }) =>
  round >= GOOD_EVENING && standings.filter(({ bot }) => !bot).length > 1;

/** @type {(room: Room, you: string) => HTMLElement[]} */
export function clubHeadlines({ clubNews, standings = [] }, you) {
  const { leader, allTimeLeader, records = [] } = clubNews ?? {};
  const named = (/** @type {string} */ id) => ({
    name: nameOf(standings.find(({ player }) => player === id) ?? { name: "" }),
  });
  /** @type {(table: "month" | "allTime", id: string) => HTMLElement} */
  const lead = (table, id) =>
    headline("crown", id === you ? t(`club.youLead.${table}`) : phrase(`club.leads.${table}`, named(id)));
  return [
    ...(leader ? [lead("month", leader)] : []),
    ...(allTimeLeader && allTimeLeader !== leader ? [lead("allTime", allTimeLeader)] : []),
    ...records.map(({ kind, player, value }) =>
      headline(
        "flame",
        phrase("club.broken", { ...named(player), text: t(`club.feat.${kind}`, { count: value }) }),
      ),
    ),
  ];
}

/** @type {(picture: string, words: Child | Child[]) => HTMLElement} */
const headline = (picture, words) =>
  h("p", { class: "bests club-news" }, icon(picture), h("strong", {}, words));

/** @type {(room: Room, id: string) => HTMLElement | undefined} a player's new rating, in this month's table */
export function ratingChange({ clubNews }, id) {
  const moved = clubNews?.ratings.find(({ player }) => player === id);
  if (!moved) return;
  const { rating, gain } = moved;
  const signed = `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
  return h(
    "span",
    { class: "rating", role: "img", "aria-label": t("club.ratingChange", { rating, gain: signed }) },
    rating,
    h("b", { class: gain < 0 ? "down" : "up" }, signed),
  );
}
