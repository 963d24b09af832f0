import { Socket } from "./socket.js";

/**
 * Whether a room would let this token in, without entering it. The room's lists can't say, since they leave out
 * both someone who missed a deal and someone who was removed.
 *
 * The server refuses a blank name only after it has checked for a removal and a lock, and a refused join
 * changes nothing.
 *
 * @param {string} url of the room's websocket
 * @param {string} token
 * @returns {Promise<boolean>} true if the server could not be asked
 */
export function wouldAdmit(url, token) {
  return new Promise((resolve) => {
    const finish = (/** @type {boolean} */ admitted) => {
      socket.close();
      resolve(admitted);
    };
    const socket = new Socket(url, {
      async opened() {
        const answer = await socket.send({ type: "join", token, name: " " });
        finish(answer.type === "ok" || !["removed", "locked", "no_room"].includes(answer.reason));
      },
      dropped: () => finish(true),
      received() {},
      ponged() {},
    });
  });
}
