// The players' faces. In the code they are avatars, since a face is what a tile shows.

/** @import {Avatar, BotLevel} from "../game/protocol.js" */

/** @type {Avatar[]} the drawings in art/avatars.svg that a person may have, in the order in which taps bring them */
// biome-ignore format: as in the rules
export const AVATARS = [
  "fox", "bear", "koala", "tiger", "lion", "monkey", "dog", "cow",
  "sheep", "penguin", "owl", "deer", "unicorn", "dragon", "axolotl", "bee",
  "alien", "ghost", "monster", "bun", "wizard", "pirate", "astronaut", "granny",
];

export const BOT_AVATARS = /** @type {const} */ ({
  easy: ["toaster", "sprout", "dozer"],
  medium: ["telly", "windup", "disco"],
  hard: ["spark", "racer", "brain"],
});

/** @typedef {(typeof BOT_AVATARS)[BotLevel][number]} BotAvatar */

/** @typedef {{avatar?: string, badge?: number, id?: string, bot?: BotLevel}} Wearer a spectator has no badge */

/** @type {(name: unknown) => Avatar | undefined} */
export const knownAvatar = (name) => AVATARS.find((avatar) => avatar === name);

/**
 * Format 1 stored no avatars, and a newer server may have more. Either way a player gets one by their badge, which
 * is theirs alone and is in a result too.
 *
 * @type {(wearer: Wearer) => Avatar | BotAvatar}
 */
export function avatarOf({ avatar, badge, id = "", bot }) {
  /** @type {readonly (Avatar | BotAvatar)[]} */
  const choices = bot ? BOT_AVATARS[bot] : AVATARS;
  const number = badge ?? [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return choices.find((name) => name === avatar) ?? choices[number % choices.length];
}

/** @param {Avatar | BotAvatar} avatar */
export const nextAvatar = (avatar) =>
  AVATARS[(AVATARS.indexOf(/** @type {Avatar} */ (avatar)) + 1) % AVATARS.length];

/** @param {Wearer[]} [company] whose avatars to avoid, while there are others */
export function randomAvatar(company = []) {
  const taken = company.map(avatarOf);
  const free = AVATARS.filter((avatar) => !taken.includes(avatar));
  const choices = free.length > 0 ? free : AVATARS;
  return choices[Math.floor(Math.random() * choices.length)];
}
