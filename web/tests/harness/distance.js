import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * Puts a server far away: all that it sends over a websocket, its pings included, arrives late. The
 * page's files are not held up, because that would only make a test slow.
 */
export async function farAway(server, roundTripMs) {
  const sockets = new Set();
  let held = false;
  const proxy = createServer((near) => {
    const far = connect(new URL(server.url).port, "127.0.0.1");
    let delay = 0;
    near.on("data", (chunk) => {
      if (chunk.includes("GET /ws/")) delay = roundTripMs;
      far.write(chunk);
    });
    far.on("data", (chunk) => (delay ? setTimeout(() => near.write(chunk), delay) : near.write(chunk)));
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket.setNoDelay());
      if (held) socket.pause();
      socket.on("error", () => {}).on("close", () => other.destroy());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${proxy.address().port}/`,
    /** Carries nothing either way, and closes nothing, until the function that this returns is called. */
    hold() {
      held = true;
      for (const socket of sockets) socket.pause();
      return () => {
        held = false;
        for (const socket of sockets) socket.resume();
      };
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
