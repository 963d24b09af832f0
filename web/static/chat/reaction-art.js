import { drawing } from "../ui/art.js";

/** Each reaction's drawing in art/reactions.svg, by the emoji that stands for it in the protocol. */
export const REACTIONS = /** @type {const} */ ([
  { emoji: "👏", name: "clap" },
  { emoji: "😂", name: "laugh" },
  { emoji: "😮", name: "wow" },
  { emoji: "😭", name: "cry" },
  { emoji: "🔥", name: "fire" },
  { emoji: "❤️", name: "heart" },
]);

/** @param {string} emoji is shown as it is if only a newer version has its drawing */
export function reactionArt(emoji) {
  const known = REACTIONS.find((reaction) => reaction.emoji === emoji);
  return known ? drawing(`reaction-${known.name}`, "reaction-art") : emoji;
}
