import { randomUUID } from "node:crypto";
import { openPair } from "./player.js";

/**
 * Seats a player who speaks the protocol and has no screen, which is quicker than a tab when a test needs
 * a rival or a crowd. Node 20 has no websocket, so theirs lives in a spare page of the server's origin.
 */
export async function seatExtra(page, room, name, fields = {}) {
  if (page.url() === "about:blank") await page.goto(new URL("../healthz", room.url).href);

  const connection = await page.evaluateHandle(async (url) => {
    const ws = new WebSocket(url);
    const waiting = new Map();
    const heard = {};
    ws.onmessage = ({ data }) => {
      for (const message of JSON.parse(data)) {
        heard[message.type] = message;
        waiting.get(message.id)?.(message);
      }
    };
    await new Promise((resolve) => ws.addEventListener("open", resolve));
    const send = (command) =>
      new Promise((resolve) => {
        const id = waiting.size + 1;
        waiting.set(id, resolve);
        ws.send(JSON.stringify({ ...command, id }));
      });
    return { ws, send, heard };
  }, room.socketUrl);

  const join = { type: "join", token: randomUUID(), name };
  const extra = {
    async send(command) {
      const answer = await connection.evaluate(({ send }, command) => send(command), command);
      if (answer.type !== "ok") throw new Error(`${name}'s ${command.type}: ${answer.message}`);
    },
    async claim(a, b) {
      await extra.send({ type: "claim", round: (await room.read()).round, a, b });
    },
    /** The room as this player has it, which in a sprint is not as anyone else does. */
    async read() {
      await extra.send(join);
      return connection.evaluate(({ heard }) => heard.state.room);
    },
    async takePair() {
      const shared = await room.read();
      const { board, settings } = shared.ownBoards ? await extra.read() : shared;
      await extra.claim(...openPair(board, settings.ring));
    },
    async takePairs(count) {
      for (let taken = 0; taken < count; taken++) await extra.takePair();
    },
    leave: () => connection.evaluate(({ ws }) => ws.close()),
  };
  await extra.send({ ...join, ...fields });
  extra.id = await connection.evaluate(({ heard }) => heard.state.you);
  return extra;
}
