/** @import {Room, Standing} from "../../game/protocol.js" */
/** @import {Mode} from "../../room/mode.js" */
import { portrait } from "../../ui/avatar.js";
import { nameOf, phrase, t } from "../../ui/language.js";
import { finalDecided } from "./rules.js";

const PODIUM = 3;

/** @type {(room: Room, standing: Standing) => string} what has given them their place */
export const decidingFeat = (room, { player, score, points = 0 }) =>
  finalDecided(room) && room.stage?.finalists?.includes(player)
    ? t("pairs", { count: score })
    : t("points", { count: points });

/** @type {NonNullable<Mode["verdict"]>} */
export function verdict(room, { standings, champions: [champion] }, you) {
  const steps = standings.slice(0, PODIUM).map((standing) => ({
    rank: standing.rank,
    name: nameOf(standing),
    emblem: portrait(standing, standing === champion ? "winning" : "calm"),
    feat: decidingFeat(room, standing),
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
