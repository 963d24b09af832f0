// Everyone together against the clock, through levels, with one supply of hints and shuffles.

/** @import {Player} from "../../game/protocol.js" */
/** @import {Entrant, ModeRules} from "../../game/rules.js" */
import { afresh } from "../../game/room.js";
import { spending } from "../../game/supplies.js";

/** @param {Entrant} entrant */
export const pairsOf = ({ score = 0, carried = 0 }) => score + carried;

/** @type {ModeRules} */
export const rules = {
  name: "coop",
  rivals: false,
  ignores: ["timeLimit", "series"],
  hintFor: ({ coop }) => coop?.hint,
  continues: ({ next }) => Boolean(next),
  nextGravity: ({ next, settings }) => (next ?? settings).gravity,
  pairsOf,
  pairsDealt: ({ pairs, coop }) => pairs * (coop?.level ?? 1),
  won: ({ levelsCleared, coop }) => levelsCleared === coop?.levels,
  sharedEvents: {
    countdown: (room, { next }) => ({ ...room, next }),
    cancelled: ({ next, ...room }) => room,
    finished: ({ next, ...room }) => room,
    started(room, event, before) {
      const { coop } = event;
      if (!coop || coop.level === 1) return { ...room, coop };
      const carry = (/** @type {Player} */ player) => ({
        ...afresh(player, event),
        carried: pairsOf(player) || undefined,
      });
      const players = before.players.filter(({ id }) => event.players.includes(id));
      return { ...room, coop, players: players.map(carry), removed: before.removed?.map(carry) };
    },
    ...spending(
      ({ coop }) => coop,
      (coop) => ({ coop }),
    ),
  },
};
