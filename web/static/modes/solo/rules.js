// One player against the clock, with undo and pause. Any help marks the game as assisted.

/** @import {Room} from "../../game/protocol.js" */
/** @import {ModeRules} from "../../game/rules.js" */
import { afterFalls } from "../../game/board.js";
import { changePlayer } from "../../game/room.js";

/** @type {(room: Room, move: {redos?: number}) => Room} */
const afterMove = (room, { redos }) => ({ ...room, undos: (room.undos ?? 0) + 1, redos });

/** @type {(room: Room) => boolean} whether its round is the first attempt at a challenge */
export const isAttempt = ({ day, attempt }) => Boolean(day || attempt);

/** @type {(room: Room) => boolean} Undo is free in a first attempt, which has no other help */
export const isAssisted = (room) => Boolean(room.assisted) && !isAttempt(room);

/** @type {ModeRules} */
export const rules = {
  name: "solo",
  pausable: (room) => !isAttempt(room),
  dropsSelection: ({ type }) => type === "undone",
  ownEvents: {
    undone(room, { player, tiles = [], moved }) {
      const { board, undos = 0, redos = 0 } = room;
      return {
        ...changePlayer(room, player, ({ score }) => ({ score: score - tiles.length / 2, hint: undefined })),
        board:
          board &&
          afterFalls({ ...board, tiles: [...board.tiles, ...tiles].sort((p, q) => p.id - q.id) }, moved),
        assisted: true,
        undos: undos - 1,
        redos: redos + 1,
      };
    },
  },
  sharedEvents: {
    started: (room, { assisted, day, attempt }, { daily, challenge, dayEndsAt }) => ({
      ...room,
      ...{ assisted, day, attempt, daily, challenge, dayEndsAt },
    }),
    matched: afterMove,
    shuffled: (room, event) => afterMove(event.by ? { ...room, assisted: true } : room, event),
    hinted: (room) => ({ ...room, assisted: true }),
  },
};
