/** @import {State} from "../game/reducer.js" */
import { playerOf } from "../game/room.js";
import { icon } from "../ui/art.js";
import { portrait } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { phrase, t } from "../ui/language.js";
import "./photo-card.css";

const SHOWN_MS = 2600;

/**
 * @param {Element} slot
 * @param {State} state
 * @param {{winner: string, loser: string, margin: number}} verdict
 */
export function showPhoto(slot, { room, you }, verdict) {
  const [winner, loser] = [playerOf(room, verdict.winner), playerOf(room, verdict.loser)];
  if (!winner || !loser) return;
  const side = winner.id === you ? "won" : loser.id === you ? "lost" : "seen";
  const margin = verdict.margin > 0 ? t("ms", { ms: verdict.margin }) : t("photo.hair");
  const card = h(
    "p",
    { class: `photo ${side}` },
    portrait(winner, "winning"),
    h("strong", {}, icon("camera"), t("photo.title")),
    h("span", {}, phrase(`photo.${side}`, { winner: winner.name, loser: loser.name, margin })),
  );
  slot.replaceChildren(card);
  setTimeout(() => card.remove(), SHOWN_MS);
}
