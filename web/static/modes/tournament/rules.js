// Heats with a board each, for up to 300, and then a final on one board.

/** @import {Room} from "../../game/protocol.js" */
/** @import {ModeRules} from "../../game/rules.js" */
import { changePlayer } from "../../game/room.js";

/** @type {(room: Room) => boolean} whether it has begun, and isn't over */
export const isRunning = ({ stage }) => Boolean(stage && !stage.over);

/** @type {(room: Room) => boolean} of the round that is on the screen, or about to be */
export const isFinal = ({ phase, stage }) =>
  Boolean(phase === "countdown" ? stage?.finalists && !stage.over : stage?.final);

/** @type {(room: Room) => boolean} whether the final was played to its end */
export const finalDecided = ({ stage, stopped }) => Boolean(stage?.final && stage.over && !stopped);

/** @type {ModeRules} */
export const rules = {
  name: "tournament",
  crowd: true,
  setsBests: false,
  ignores: ["series"],
  seatFields: ["group"],
  ownBoards: (room) => !isFinal(room),
  plays(room, { id, seat }) {
    const { finalists = [], lastSeat = seat } = room.stage ?? {};
    return isFinal(room) ? finalists.includes(id) : room.phase === "countdown" || seat <= lastSeat;
  },
  ownNotes: ["summary"],
  ownEvents: {
    held: (room, { held }) => ({ ...room, held }),
    grouped: (room, { player, group }) => changePlayer(room, player, () => ({ group })),
  },
  sharedEvents: {
    started: (room, { stage }, { held }) => ({ ...room, stage, held }),
    // An end between heats is one result straight after another, and keeps nothing of it.
    finished(room, { timeUp, length, review, clubNews }) {
      return { ...room, timeUp, length, review, clubNews, held: isRunning(room) && room.held };
    },
  },
};
