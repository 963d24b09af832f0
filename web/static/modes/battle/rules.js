// A sprint in which pairs earn items, to help oneself or to throw at a rival.

/** @import {Player, Room} from "../../game/protocol.js" */
/** @import {State} from "../../game/reducer.js" */
/** @import {Entrant, ModeRules} from "../../game/rules.js" */
/** @import {EarnedEvent} from "./protocol.js" */
import { changeAll, changePlayer } from "../../game/room.js";

/** @typedef {EarnedEvent["item"]} Item */

export const MOST_HELD = 3;

/** @param {Item} item */
export const isAttack = (item) => item !== "compass" && item !== "bomb" && item !== "shield";

/** @param {Entrant} entrant */
const progressOf = ({ score = 0, extra = 0 }) => score - extra;

/** @type {(player: Player, now: number) => boolean} */
export const isFrozen = ({ frozen }, now) => frozen !== undefined && now < frozen.until;

/** @type {(player: Player, now: number) => Player["fog"]} */
export const fogOn = ({ fog }, now) => (fog && now < fog.until ? fog : undefined);

/** @type {(player: Player, now: number) => boolean} */
export const isAtPeace = ({ incoming, peaceUntil = 0 }, now) => incoming !== undefined || now < peaceUntil;

/**
 * Those whom I could attack, in the server's order: the leader first.
 *
 * @param {State} state
 */
export const targetsOf = ({ room, you }) =>
  room.players
    .filter(({ id, connected, silent, clearedAt }) => id !== you && connected && !silent && !clearedAt)
    .sort((p, q) => progressOf(q) - progressOf(p) || (p.peaceUntil ?? 0) - (q.peaceUntil ?? 0));

/**
 * Whom my next attack goes to.
 *
 * @param {State} state
 */
export function targetOf(state) {
  const targets = targetsOf(state);
  return targets.find(({ id }) => id === state.picked) ?? targets.at(0);
}

/** @type {(room: Room, id: string, item: Item) => Room} */
const give = (room, id, item) => changePlayer(room, id, ({ items = [] }) => ({ items: [...items, item] }));

/** @type {(room: Room, target: string, effect?: Partial<Player>) => Room} */
const land = (room, target, effect) => changePlayer(room, target, () => ({ incoming: undefined, ...effect }));

/** @param {Room} room */
const withHands = (room) => changeAll(room, ({ items = [] }) => ({ items }));

/** @type {ModeRules} */
export const rules = {
  name: "battle",
  ownBoards: () => true,
  setsBests: false,
  pairsOf: progressOf,
  mayTap: (player, now) => !isFrozen(player, now),
  retryAt: ({ frozen }) => frozen?.until,
  ownEvents: {
    earned: (room, { player, item, meter }) =>
      changePlayer(give(room, player, item), player, () => ({ meter })),
    used(room, { player, item, target, landsAt = 0, compass }) {
      const spent = changePlayer(room, player, ({ items = [] }) => ({
        items: items.filter((_, i) => i !== items.indexOf(item)),
        ...(item === "compass" && { compass }),
        ...(item === "shield" && { shield: true }),
      }));
      return changePlayer(spent, target, () => ({ incoming: { from: player, item, landsAt } }));
    },
    hit: (room, { target, frozen, fog, peaceUntil }) => land(room, target, { frozen, fog, peaceUntil }),
    shielded: (room, { target }) => land(room, target, { shield: undefined }),
    missed: (room, { player, item, target, returned }) =>
      land(returned ? give(room, player, item) : room, target),
  },
  sharedEvents: {
    started: withHands,
    joined: withHands,
    matched: (room, { player, meter }) =>
      changePlayer(room, player, ({ compass, fog }) => ({
        meter,
        compass: compass && compass - 1,
        fog: fog && { ...fog, until: fog.until - fog.lift },
      })),
    changed: (room, { player, left }) =>
      changePlayer(room, player, ({ score }) => ({ extra: left + score - room.pairs })),
  },
};
