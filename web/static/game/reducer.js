/** @import {Cell, ChatLine, Message, Messages, Pair, Room, RoomEvent, Tile} from "./protocol.js" */
import { samePair, tileOf } from "./board.js";
import { apply, onMyBoard, playerOf } from "./room.js";
import { rulesOf } from "./rules.js";

const CHAT_LINES = 200;

/**
 * Why a player is cut off: there is no connection, the server can't reach its store, or it won't give a socket.
 *
 * @typedef {"offline" | "unavailable" | "rate_limited" | "server_full" | "no_upgrade" | "foreign_origin"} Trouble
 */

/** @typedef {Pair & {rival?: string}} Claim `rival` is whoever's claim for the same pair arrived before it */

/**
 * All that the client knows.
 *
 * @typedef {object} State
 * @property {string} you my public id
 * @property {Room} room as the server has confirmed it
 * @property {ChatLine[]} chat
 * @property {Claim[]} pending my claims that have no answer yet, oldest first
 * @property {number | null} selected the id of the tile that waits for its partner
 * @property {string} [picked] with a board each, the rival whom I have singled out in this round
 * @property {"online" | Trouble} link
 * @property {Record<string, number>} pings each player's round trip in ms, if it has been heard
 * @property {Partial<Messages>} [notes] the latest of each that only the room's mode has
 * @property {string[]} muted those whose chat and reactions I don't want
 */

/**
 * @typedef {{type: "selected", tile: number | null}
 *   | {type: "blocked", a: Tile, b: Tile, letsGo?: boolean}
 *   | {type: "mistaken", a: Tile, b: Tile}
 *   | {type: "claimed", claim: Claim, a: Tile, b: Tile, path: Cell[]}} Move
 */

/**
 * @typedef {Message | Move
 *   | {type: "answered", claim: Claim, refusal?: string}
 *   | {type: "dropped", cause: Trouble}
 *   | {type: "picked", player: string | undefined}
 *   | {type: "muted", players: string[]}} Action
 */

/**
 * @param {Pick<Messages["state"], "you" | "room" | "chat">} message
 * @returns {State}
 */
export function stateFrom({ you, room, chat }) {
  return { you, room, chat, pending: [], selected: null, link: "online", pings: {}, muted: [] };
}

/**
 * @param {State} state
 * @param {Action} action
 * @returns {State}
 */
export function reduce(state, action) {
  switch (action.type) {
    case "state": {
      const { pings, muted, picked, notes } = state;
      const next = { ...stateFrom(action), pings, muted, notes };
      const sameSeat = action.room.round === state.room.round && isWatching(next) === isWatching(state);
      return sameSeat ? keepSelection({ ...next, picked }, state) : next;
    }
    case "status":
      return { ...state, link: action.available ? "online" : "unavailable" };
    case "dropped":
      return { ...state, link: action.cause };
    case "pings":
      return { ...state, pings: { ...state.pings, ...action.pings } };
    case "muted":
      return { ...state, muted: action.players };
    case "picked":
      return { ...state, picked: action.player };
    case "reacted":
      return state;

    case "selected":
      return { ...state, selected: action.tile };
    case "blocked":
      return { ...state, selected: action.letsGo ? null : action.b.id };
    case "mistaken":
      return { ...state, selected: null };
    case "claimed":
      return { ...state, selected: null, pending: [...state.pending, action.claim] };
    case "answered":
      return dropPending(state, action.claim);
    case "photo":
      return action.loser === state.you ? dropPending(state, action) : state;
    case "credited":
      return follow(action.to === state.you ? dropPending(state, action) : state, action);

    case "chatted": {
      const { player, name, text, at } = action;
      return { ...state, chat: [...state.chat, { player, name, text, at }].slice(-CHAT_LINES) };
    }
    case "renamed": {
      const { player, name, nameGiven } = action;
      const chat = nameGiven
        ? state.chat.map((line) => (line.player === player ? { ...line, name } : line))
        : state.chat;
      return follow({ ...state, chat }, action);
    }
    case "removed": {
      const chat = action.dropsChat
        ? state.chat.filter(({ player }) => player !== action.player)
        : state.chat;
      return follow({ ...state, chat }, action);
    }
    case "matched": {
      const next = follow(state, action);
      if (!onMyBoard(state.room, action, state.you)) return next;
      const selected = state.selected === action.a || state.selected === action.b ? null : state.selected;
      if (action.player === state.you) return dropPending({ ...next, selected }, action);
      const pending = state.pending.map((claim) =>
        samePair(claim, action) ? { ...claim, rival: action.player } : claim,
      );
      return { ...next, selected, pending };
    }
    case "shuffled":
      return {
        ...follow(state, action),
        selected: onMyBoard(state.room, action, state.you) ? null : state.selected,
      };
    case "joined":
      // Whom I watched is not whom I aim at.
      return follow(
        action.player.id === state.you && isWatching(state) ? { ...state, picked: undefined } : state,
        action,
      );
    case "paused":
      return { ...follow(state, action), selected: null };
    case "changed":
      return keepSelection(follow(state, action), state);
    case "adjourned":
      return { ...follow(state, action), chat: [] };
    case "started":
    case "finished":
      return { ...follow(state, action), selected: null, pending: [], picked: undefined };
    default: {
      const { ownNotes, dropsSelection } = rulesOf(state.room);
      if (ownNotes.includes(action.type))
        return { ...state, notes: { ...state.notes, [action.type]: action } };
      const event = /** @type {RoomEvent} */ (action);
      const next = follow(state, event);
      return dropsSelection(event, state.you) ? { ...next, selected: null } : next;
    }
  }
}

/** @type {(state: State, event: RoomEvent) => State} */
const follow = (state, event) => ({ ...state, room: apply(state.room, event, state.you) });

/** @type {(state: State, before: State) => State} */
const keepSelection = (state, { selected }) => ({
  ...state,
  selected: tileOf(state.room.board, selected) ? selected : null,
});

/** @type {(state: State, pair: Pair) => State} */
const dropPending = (state, pair) => ({
  ...state,
  pending: state.pending.filter((claim) => !samePair(claim, pair)),
});

/** @type {(state: State) => boolean} */
export const isWatching = ({ room, you }) => !playerOf(room, you);

/** @type {(state: State) => boolean} */
export const isHost = ({ room, you }) => room.host === you;

/** @type {(state: State) => "on" | "reactions" | "off"} what I may say */
export const myChat = (state) => (!isHost(state) && state.room.house?.chat) || "on";
