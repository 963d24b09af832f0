// What a player is told of the items that concern them. Other players' battles are only shown.

/** @import {Action, State} from "../../game/reducer.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Cue} from "../../ui/sound.js" */
/** @import {Item} from "./rules.js" */
import { personOf } from "../../game/room.js";
import { recall, remember } from "../../player/memory.js";
import { phrase, t } from "../../ui/language.js";
import { CUES } from "./sounds.js";

/**
 * @typedef {object} News
 * @property {Child[]} words
 * @property {"good" | "bad" | "lesson"} tone
 * @property {Cue} [cue]
 * @property {boolean} [urgent] it is of an attack on me, and lesser news waits for it
 * @property {boolean} [quiet] it needs no saying to a screen reader
 */

/**
 * Notes that this browser has had an item, and says whether that is news.
 *
 * @param {Item} item
 */
function isFirst(item) {
  const known = [recall("itemsEarned") ?? []].flat();
  if (!known.includes(item)) remember("itemsEarned", [...known, item]);
  return !known.includes(item);
}

/** @type {(action: Action, before: State) => News | undefined} */
export function newsOf(action, { room, you }) {
  if (!("item" in action)) return;
  const { player, item } = action;
  const target = "target" in action ? action.target : undefined;
  if (player !== you && target !== you) return;
  const rival = personOf(room, (player === you ? target : player) ?? "");
  const values = { name: rival?.name ?? t("players.removed"), item: t(`item.${item}`) };

  switch (action.type) {
    case "earned":
      return {
        words: phrase("battle.earned", { ...values, use: t(`item.${item}.use`) }),
        tone: isFirst(item) ? "lesson" : "good",
        cue: CUES.earned,
      };
    case "used":
      if (target === you)
        return { words: phrase("battle.coming", values), tone: "bad", cue: CUES.coming, urgent: true };
      if (target)
        return { words: phrase("battle.thrown", values), tone: "good", cue: CUES.thrown, quiet: true };
      return { words: [t(`item.${item}.acts`)], tone: "good", cue: CUES[item] };
    case "hit":
      if (player === you) return { words: phrase("battle.hit", values), tone: "good" };
      return {
        words: phrase(`item.${item}.acts`, { ...values, count: action.pairs ?? 0 }),
        tone: "bad",
        cue: CUES[item],
        urgent: true,
      };
    case "shielded":
      if (player === you)
        return { words: phrase("battle.theyBlocked", values), tone: "bad", cue: CUES.shielded };
      return { words: phrase("battle.youBlocked", values), tone: "good", urgent: true, cue: CUES.shielded };
    case "missed":
      if (player === you)
        return { words: phrase(action.returned ? "battle.returned" : "battle.missed", values), tone: "bad" };
      return { words: phrase("battle.missed", values), tone: "good", quiet: true, urgent: true };
  }
}
