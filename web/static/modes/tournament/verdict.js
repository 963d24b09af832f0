/** @import {Mode} from "../../room/mode.js" */
import { featOf } from "../../result/outcome.js";
import { portrait } from "../../ui/avatar.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { finalDecided } from "./rules.js";

const PODIUM = 3;

/** @type {NonNullable<Mode["verdict"]>} */
export function verdict(room, { standings, champions: [champion] }, you) {
  const steps = standings.slice(0, PODIUM).map((standing) => ({
    rank: standing.rank,
    name: nameOf(standing),
    emblem: portrait(standing, standing === champion ? "winning" : "calm"),
    feat: finalDecided(room) ? featOf(room, standing) : t("points", { count: standing.points ?? 0 }),
  }));
  const facts = {
    reason: room.stopped ? t("tournament.endedEarly") : undefined,
    detail: t("mode.tournament"),
  };
  if (!champion) return { ...facts, headline: t("tournament.nobody") };
  const headline =
    champion.player === you
      ? t("tournament.youWin")
      : phrase("tournament.theyWin", { name: nameOf(champion) });
  return { ...facts, headline, places: { steps, won: true, celebrate: true } };
}
