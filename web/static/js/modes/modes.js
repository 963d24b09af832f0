// What each mode adds to a plain race. Its code is fetched when a room chooses it.

/** @import {Mode, Room} from "../game/protocol.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Lazy} from "../ui/lazy.js" */
/** @import {RoomContext} from "../views/context.js" */
/** @import {Table} from "../views/race.js" */
import { lazy } from "../ui/lazy.js";

/** @typedef {{headline: Child | Child[], picture?: Child, detail?: string}} Verdict */

/**
 * @typedef {object} ModeView
 * @property {(context: RoomContext, table: Table) => void} [dress] adds its own parts to a race
 * @property {(room: Room, you: string) => Verdict} [verdict] tells the result in its own way
 */

/** @type {Record<Mode, Lazy<ModeView>>} */
export const MODES = {
  race: { loaded: {}, load: async () => ({}) },
  family: lazy(() => import("./family.js"), "modes"),
  sprint: lazy(() => import("./sprint.js"), "modes", "lanes"),
  teams: lazy(() => import("./teams.js"), "modes"),
  coop: lazy(() => import("./coop.js"), "modes"),
  solo: lazy(() => import("./solo.js"), "modes"),
};
