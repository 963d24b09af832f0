import { randomUUID } from "node:crypto";
import { openPair } from "./player.js";

/**
 * Seats a player who speaks the protocol and has no screen, which is quicker than a tab when a test needs
 * a rival or a crowd. Node 20 has no websocket, so theirs lives in a spare page of the server's origin.
 */
export async function seatExtra(page, room, name) {
  if (page.url() === "about:blank") await page.goto(new URL("../healthz", room.url).href);

  const connection = await page.evaluateHandle(async (url) => {
    const ws = new WebSocket(url);
    const waiting = new Map();
    ws.onmessage = ({ data }) => {
      for (const message of JSON.parse(data)) waiting.get(message.id)?.(message);
    };
    await new Promise((resolve) => ws.addEventListener("open", resolve));
    const send = (command) =>
      new Promise((resolve) => {
        const id = waiting.size + 1;
        waiting.set(id, resolve);
        ws.send(JSON.stringify({ ...command, id }));
      });
    return { ws, send };
  }, room.socketUrl);

  const extra = {
    async send(command) {
      const answer = await connection.evaluate(({ send }, command) => send(command), command);
      if (answer.type !== "ok") throw new Error(`${name}'s ${command.type}: ${answer.message}`);
    },
    async claim(a, b) {
      await extra.send({ type: "claim", round: (await room.read()).round, a, b });
    },
    async takePair() {
      const { board, settings } = await room.read();
      await extra.claim(...openPair(board, settings.ring));
    },
    leave: () => connection.evaluate(({ ws }) => ws.close()),
  };
  await extra.send({ type: "join", token: randomUUID(), name });
  return extra;
}
