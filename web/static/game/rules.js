// How shared code asks a mode about its rules. It needs no page, so the reducer runs in Node too.

/** @import {Events, Gravity, Pair, Player, Room, RoomEvent, Settings, Standing} from "./protocol.js" */
import { hadOwnBoards } from "./format1.js";

/** @typedef {Partial<Player> & Partial<Standing>} Entrant a player, or their standing in a result */

/**
 * Returns the room after an event. `room` is as the shared reducer has left it, and `before` as that found it.
 *
 * @template Event
 * @typedef {(room: Room, event: Event, before: Room, you: string) => Room} Reducer
 */

/** @typedef {{[Type in keyof Events]?: Reducer<Events[Type] & {at: number}>}} Reducers */

/**
 * A mode gives its name, and whichever of the rest differ from DEFAULTS.
 *
 * @typedef {object} Rules
 * @property {string} name as in the setting `mode`
 * @property {Reducers} ownEvents for the events that only this mode has, whenever they come
 * @property {string[]} ownNotes the types of the notes that only this mode has
 * @property {Reducers} sharedEvents run after the shared reducer, from this mode's deal until another's
 * @property {(keyof Player)[]} seatFields its fields of a player that outlast a deal, which drops any others
 * @property {(event: RoomEvent, you: string) => boolean} dropsSelection whether one of its own events does
 * @property {(player: Player, now: number) => boolean} mayTap
 * @property {(player: Player) => number | undefined} retryAt when to send again a claim that had to wait, if at all
 * @property {(room: Room, player?: Player) => Pair | undefined} hintFor a player, or else a spectator
 * @property {(room: Room) => boolean} ownBoards is asked only in a countdown, since after the deal the room says
 * @property {boolean} crowd whether it seats too many for each to hear every event. A room can't change to or from it
 * @property {(room: Room, player: Pick<Player, "id" | "seat">) => boolean} plays whether they have a part in the round
 * @property {(room: Room) => boolean} pausable whether the round's clock may be stopped
 * @property {boolean} rivals whether the players are ranked against each other
 * @property {boolean} setsBests whether its times and streaks compare with those of other rounds
 * @property {(keyof Settings)[]} ignores the settings that change nothing in it
 * @property {(room: Room) => boolean} continues whether a countdown leads to more of the same game
 * @property {(room: Room) => Gravity} nextGravity of the board that is about to be dealt
 * @property {(entrant: Entrant) => number} pairsOf a player in the game so far
 * @property {(room: Room) => number} pairsDealt in the game so far
 * @property {(room: Room, you: string) => boolean} won once it has finished
 * @property {(settings: Settings) => number} sides how many the players are split into; 0 if they aren't
 * @property {(room: Room) => boolean} keepsSides whether the next round has those of the last, as a series needs
 * @property {(entrant: Entrant) => number | undefined} sideOf from 1
 * @property {(room: Room) => number[] | undefined} sideWins in a series, if it is the sides that win it
 */

/** @typedef {Pick<Rules, "name"> & Partial<Rules>} ModeRules */

/** @type {Omit<Rules, "name">} */
const DEFAULTS = {
  ownEvents: {},
  ownNotes: [],
  sharedEvents: {},
  seatFields: [],
  dropsSelection: () => false,
  mayTap: () => true,
  retryAt: () => undefined,
  hintFor: (_, player) => player?.hint,
  ownBoards: () => false,
  crowd: false,
  plays: () => true,
  pausable: () => false,
  rivals: true,
  setsBests: true,
  ignores: [],
  continues: () => false,
  nextGravity: ({ settings }) => settings.gravity,
  pairsOf: ({ score = 0 }) => score,
  pairsDealt: ({ pairs }) => pairs,
  won: ({ winners = [] }, you) => winners.includes(you),
  sides: () => 0,
  keepsSides: () => true,
  sideOf: () => undefined,
  sideWins: () => undefined,
};

/** @type {Rules[]} */
export const allRules = [];

/** @param {ModeRules} rules */
export function addRules(rules) {
  allRules.push({ ...DEFAULTS, ...rules });
}

/** @param {string | undefined} name */
export const rulesNamed = (name) => allRules.find((rules) => rules.name === name) ?? DEFAULTS;

/**
 * The name of the mode of the round that is on the screen, or about to be.
 *
 * @type {(room: Room) => string}
 */
export const modeOf = ({ phase, mode, settings }) => (phase !== "countdown" && mode) || settings.mode;

/** @param {Room} room */
export const rulesOf = (room) => rulesNamed(modeOf(room));

/** @type {(room: Room) => boolean} */
export const hasOwnBoards = (room) =>
  room.phase === "countdown" ? rulesOf(room).ownBoards(room) : (room.ownBoards ?? hadOwnBoards(room));

/** @type {(room: {settings: Settings}) => boolean} */
export const isCrowd = ({ settings }) => rulesNamed(settings.mode).crowd;

/** @type {(room: Room) => boolean} whether it has the others' scores. If not, a summary says how things stand */
export const hearsRivals = (room) => !isCrowd(room) || !hasOwnBoards(room);

/** @type {(settings: Settings, setting: keyof Settings) => boolean} */
export const heeds = ({ mode }, setting) => !rulesNamed(mode).ignores.includes(setting);

/**
 * A player keeps their side while the room plays other modes, so every mode is asked.
 *
 * @param {Entrant} entrant
 */
export const sideOf = (entrant) => allRules.map((rules) => rules.sideOf(entrant)).find(Boolean);
