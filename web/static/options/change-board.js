/** @import {Size} from "../board/layout.js" */
/** @import {Settings} from "../game/protocol.js" */
/** @import {Changes} from "../net/api.js" */
/** @import {RoomContext} from "../room/context.js" */
import { turnsHere } from "../board/layout.js";
import { asSeen } from "../game/gravity.js";

/**
 * A board of another size may be turned differently on this screen. The gravity is turned to match, so that
 * what the host chose as down stays down. A gravity that was a surprise is dropped.
 *
 * @type {(size: Size, settings: Settings) => Settings["gravity"]}
 */
export const gravityFor = (size, settings) =>
  settings.surprise
    ? "none"
    : asSeen(settings.gravity, turnsHere(settings) !== turnsHere({ wide: settings.wide, ...size }));

/** @type {(context: RoomContext, size: Size, changes: Changes) => Promise<boolean>} */
export function changeBoard(context, size, changes) {
  const gravity = gravityFor(size, context.state.room.settings);
  return context.act({ type: "configure", settings: { ...changes, gravity } });
}
