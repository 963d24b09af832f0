// What each mode adds to a plain race. Its code is fetched when a room chooses it.

/** @import {Pair, Room} from "../game/protocol.js" */
/** @import {Mode} from "../game/protocol.js" */
/** @import {Lazy} from "../ui/lazy.js" */
/** @import {RoomContext} from "./context.js" */
/** @import {Table} from "../race/race.js" */
import { tileOf } from "../game/board.js";
import { findPath } from "../game/path.js";
import { lazy } from "../ui/lazy.js";

/**
 * @typedef {object} ModeView
 * @property {(context: RoomContext, table: Table) => void} [dress] adds its own parts to a race
 */

/** @type {Record<Mode, Lazy<ModeView>>} */
export const MODES = {
  race: { loaded: {}, load: async () => ({}) },
  family: lazy(() => import("../modes/family/view.js"), "family"),
  sprint: lazy(() => import("../modes/sprint/view.js"), "sprint"),
  teams: lazy(() => import("../modes/teams/view.js"), "teams"),
  coop: lazy(() => import("../modes/coop/view.js"), "coop"),
  solo: lazy(() => import("../modes/solo/view.js"), "hinted"),
};

/**
 * The tiles that a hint points at. There are none once the pair has gone, or a fall has blocked it.
 *
 * @param {Room} room
 * @param {Pair} [hint]
 */
export function hintedTiles({ board, phase, settings }, hint) {
  if (!hint || !board || phase !== "playing") return [];
  const [a, b] = [tileOf(board, hint.a), tileOf(board, hint.b)];
  return a && b && findPath(board, settings.ring, a, b) ? [a.id, b.id] : [];
}
