/** @import {Cell, ChatLine, Message, Room, Tile, Trouble} from "./protocol.js" */
import { tileOf } from "./board.js";
import { apply } from "./room.js";

const CHAT_LINES = 200;

/** @typedef {{a: number, b: number}} Claim */

/**
 * All that the client knows.
 *
 * @typedef {object} State
 * @property {string} you my public id
 * @property {Room} room as the server has confirmed it
 * @property {ChatLine[]} chat
 * @property {Claim[]} pending my claims that have no answer yet, oldest first
 * @property {number | null} selected the id of the tile that waits for its partner
 * @property {"online" | Trouble} link
 */

/**
 * @typedef {{type: "selected", tile: number | null}
 *   | {type: "blocked", a: Tile, b: Tile}
 *   | {type: "claimed", claim: Claim, a: Tile, b: Tile, path: Cell[]}} Move
 */

/** @typedef {Message | Move | {type: "answered", claim: Claim} | {type: "dropped", cause: Trouble}} Action */

/**
 * @param {Extract<Message, {type: "state"}>} message
 * @returns {State}
 */
export function stateFrom({ you, room, chat }) {
  return { you, room, chat, pending: [], selected: null, link: "online" };
}

/**
 * @param {State} state
 * @param {Action} action
 * @returns {State}
 */
export function reduce(state, action) {
  switch (action.type) {
    case "state": {
      const stillThere = action.room.round === state.room.round && tileOf(action.room.board, state.selected);
      return { ...stateFrom(action), selected: stillThere ? state.selected : null };
    }
    case "status":
      return { ...state, link: action.available ? "online" : "unavailable" };
    case "dropped":
      return { ...state, link: action.cause };

    case "selected":
      return { ...state, selected: action.tile };
    case "blocked":
      return { ...state, selected: action.b.id };
    case "claimed":
      return { ...state, selected: null, pending: [...state.pending, action.claim] };
    case "answered":
      return { ...state, pending: state.pending.filter((claim) => claim !== action.claim) };

    case "chatted": {
      const { player, name, text, at } = action;
      return { ...state, chat: [...state.chat, { player, name, text, at }].slice(-CHAT_LINES) };
    }
    case "matched": {
      const taken = state.selected === action.a || state.selected === action.b;
      return { ...state, room: apply(state.room, action), selected: taken ? null : state.selected };
    }
    case "shuffled":
      return { ...state, room: apply(state.room, action), selected: null };
    case "started":
    case "finished":
      return { ...state, room: apply(state.room, action), selected: null, pending: [] };
    default:
      return { ...state, room: apply(state.room, action) };
  }
}

/** @type {(state: State) => boolean} */
export const isHost = ({ room, you }) => room.host === you;
