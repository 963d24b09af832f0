// How the screens ask a mode what to show. game/rules.js is the same for its rules.

/** @import {Player, Replay, Room, Settings, Standing} from "../game/protocol.js" */
/** @import {State} from "../game/reducer.js" */
/** @import {Result} from "../game/result.js" */
/** @import {ModeRules} from "../game/rules.js" */
/** @import {PersonAction} from "../lobby/person-sheet.js" */
/** @import {Person} from "../lobby/person-tile.js" */
/** @import {Choice} from "../options/choice.js" */
/** @import {HomeCard} from "../page/home-card.js" */
/** @import {Belonging} from "../player/profile.js" */
/** @import {Table} from "../race/race.js" */
/** @import {Stopping} from "../race/stop-button.js" */
/** @import {Feat} from "../result/bests.js" */
/** @import {Verdict} from "../result/outcome.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Key} from "../ui/language.js" */
/** @import {Screen} from "../ui/screen.js" */
/** @import {Feed, RoomContext} from "./context.js" */
import { addRules, modeOf } from "../game/rules.js";
import { belongings } from "../player/profile.js";
import { pictureOf } from "../ui/art.js";
import { t } from "../ui/language.js";

/** @typedef {{open: (signal: AbortSignal, id: string) => void, needsId?: boolean}} Route `id` follows its name in the path */

/** @typedef {{el: Element, draw: (player: Player | undefined, state: State, now: number) => void}} Marks `player` is missing if they have no board */

/**
 * A mode gives its rules, and any of the rest. Where it gives nothing, a screen shows what it does for a plain
 * race. Its name, goal and description are "mode.NAME", "mode.NAME.goal" and "mode.NAME.about" in each language, and
 * its few words in the lobby are "mode.NAME.pitch".
 *
 * @typedef {object} Mode
 * @property {ModeRules} rules
 *
 * Asked of every mode:
 * @property {string} [icon] as SVG text. The lobby offers the modes that have one, and that a room can change to
 * @property {(room: Room) => {why: string, action: string} | undefined} [suggest] advises the host to choose it
 * @property {Record<string, Route>} [routes] its own pages, by the first part of their paths
 * @property {(signal: AbortSignal) => HomeCard[]} [homeCards]
 * @property {() => HTMLElement} [homeLink] a lesser way in, under the cards
 * @property {() => HTMLElement} [playInstead] a button for a page whose link leads nowhere
 * @property {string} [playsAloneAt] the path of a page where it plays the pack or the map that the query names
 * @property {Record<string, Belonging>} [belongings] what the browser remembers of a player for it, by key
 * @property {() => boolean} [hasPlayed] whether this browser has, if only its own records can tell
 * @property {(context: RoomContext, replay: Replay) => HTMLElement | null} [recapButton] goes beside a result's link to its replay
 * @property {(id: string, replay: Replay, followed: () => string) => Child} [replayButton] goes under a replay
 *
 * Asked of the mode that will be played next:
 * @property {(room: Room) => string} [pathFor] where its rooms are played, if they can't be joined by an invite
 * @property {() => Promise<Record<"roomPage" | "bigScreenPage", (context: RoomContext) => HTMLElement>>} [pages] if a room can't change to it
 * @property {(context: RoomContext) => Choice[]} [choices] its own settings
 * @property {(context: RoomContext) => HTMLElement[]} [sideLists] list the players of each side
 * @property {(context: RoomContext, person: Person) => PersonAction[]} [personActions] what I can do about someone else
 * @property {(room: Room) => string | undefined} [warning] of what would be wrong with a round that began now
 * @property {(room: Room) => Required<Stopping> | undefined} [askBeforeStart] if something would be lost by it
 * @property {(context: RoomContext) => HTMLElement} [menuButton]
 * @property {(room: Room) => Key} [againKey] names the button that starts it after a result
 *
 * Asked of a round's mode:
 * @property {(room: Room) => Child | Child[]} [briefing] in the countdown, in place of its goal
 * @property {(context: RoomContext, table: Table) => void} [view] adds its own parts to a race
 * @property {(feed: Feed, board: Table["board"], whose: () => string) => void} [boardEffects] on any player's own board
 * @property {() => Marks} [marks] go beside each player's name, with a board each
 * @property {Key} [pickWords] name the button that picks a rival, if that means something to someone who is racing
 * @property {[caps: string, use: Key][]} [keys] that the help lists for it
 * @property {() => Child} [help] goes under the rules in the help
 * @property {(room: Room) => Stopping | undefined} [stopping] words the host's stop, while that ends more than a round
 * @property {(side: number) => string} [sideName]
 * @property {Key} [shuffleNews] in place of who shuffled, or why
 * @property {(room: Room, result: Result, you: string) => Verdict} [verdict]
 * @property {(result: Result, you: string) => Child} [highlights] go under the verdict
 * @property {(standing: Standing) => Child} [emblem] goes before a player's name in the standings
 * @property {(result: Result, deal: string) => (Feat & {key: string})[]} [feats] that may be personal bests
 * @property {(feed: Feed, table: Pick<Table, "el" | "strip">) => void} [replayView]
 * @property {(room: Room) => Child[]} [replayTags] in place of its name
 * @property {(replay: Replay, proceed: () => void) => Promise<Screen | undefined>} [replayGate] comes before its replay
 * @property {(room: Room, now: number) => string | undefined} [shareWarning] about a link that shows the deal
 */

/** @type {Mode[]} in the order of modes/list.js */
export const allModes = [];

/** @param {Mode} mode */
export function addMode(mode) {
  allModes.push(mode);
  addRules(mode.rules);
  for (const [key, belonging] of Object.entries(mode.belongings ?? {})) belongings.set(key, belonging);
}

/** @type {(name: string) => Partial<Mode>} */
export const modeNamed = (name) => allModes.find(({ rules }) => rules.name === name) ?? {};

/** @param {Room} room */
export const roundMode = (room) => modeNamed(modeOf(room));

/** @param {{settings: Settings}} room */
export const nextMode = ({ settings }) => modeNamed(settings.mode);

/** @type {(name: string, part?: "goal" | "about" | "pitch") => string} */
export const modeWords = (name, part) =>
  t(/** @type {Key} */ (part ? `mode.${name}.${part}` : `mode.${name}`));

/** @param {string} name */
export function modePicture(name) {
  const { icon } = modeNamed(name);
  return icon ? pictureOf(icon, "mode-picture") : null;
}
