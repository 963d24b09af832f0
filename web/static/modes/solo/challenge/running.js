/** @import {Room} from "../../../game/protocol.js" */
import { fetchRoom } from "../../../net/api.js";
import { isAttempt } from "../rules.js";

/** @param {Room} room */
export const isRunning = (room) => room.phase === "playing" && isAttempt(room);

/**
 * Whether there is such a room, with the clock of the attempt that counts running in it.
 *
 * @param {string | undefined} code
 */
export async function isRunningIn(code) {
  const reply = code ? await fetchRoom(code) : undefined;
  return Boolean(reply?.ok && isRunning(reply.value));
}
