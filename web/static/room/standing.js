// How a player stands, wherever players are listed.

import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** From here, in ms, a round trip begins to be felt. */
const BAD_PING = 150;

/** A ping is worth a place on the screen only when it is bad. */
export const badPing = (ms = 0) => (ms >= BAD_PING ? t("ms", { ms }) : "");

/**
 * Why someone may not be seeing the game, if they aren't.
 *
 * @param {{connected?: boolean, silent?: boolean}} person
 */
export function absenceOf({ connected = true, silent }) {
  if (!connected) return t("players.away");
  return silent ? t("players.silent") : undefined;
}

/**
 * A player's way through a series: a pip for each win that it takes.
 *
 * @type {(wins: number, series: number) => HTMLElement}
 */
export function seriesPips(wins, series) {
  const pips = Array.from({ length: series }, (_, i) => h("i", { class: i < wins ? "won" : undefined }));
  const label = t("series.progress", { wins, of: series });
  return h(
    "span",
    { class: "pips", role: "img", "aria-label": label },
    series > 5 ? `${wins}/${series}` : pips,
  );
}
