// A race in which the leader waits after each pair, and whoever trails gets hints.

/** @import {Room} from "../../game/protocol.js" */
/** @import {ModeRules} from "../../game/rules.js" */
import { changePlayer } from "../../game/room.js";

/** @type {(room: Room, id: string, waitUntil: number | undefined) => Room} */
const setWait = (room, id, waitUntil) => changePlayer(room, id, () => ({ waitUntil }));

/** @type {ModeRules} */
export const rules = {
  name: "family",
  mayTap: ({ waitUntil = 0 }, now) => now >= waitUntil,
  ownEvents: {
    released: (room, { player }) => setWait(room, player, undefined),
  },
  sharedEvents: {
    matched: (room, { player, waitUntil }) => setWait(room, player, waitUntil),
    credited: (room, { from, to, waitUntil }) => setWait(setWait(room, from, undefined), to, waitUntil),
  },
};
