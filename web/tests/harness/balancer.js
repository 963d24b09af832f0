import { once } from "node:events";
import { connect, createServer } from "node:net";

/** One address for several instances. It passes each new connection to the first that takes it. */
export class Balancer {
  /** The home page, ending in a slash. */
  url;
  #listener;
  #sockets = new Set();

  static async start(...servers) {
    const balancer = new Balancer();
    const ports = servers.map((server) => new URL(server.url).port);
    balancer.#listener = createServer((client) => balancer.#pass(client, ports)).listen(0, "127.0.0.1");
    await once(balancer.#listener, "listening");
    balancer.url = `http://localhost:${balancer.#listener.address().port}/`;
    return balancer;
  }

  async #pass(client, ports) {
    this.#sockets.add(client);
    client.on("error", () => client.destroy());
    for (const port of ports) {
      const server = connect(port, "127.0.0.1");
      try {
        await once(server, "connect");
      } catch {
        continue;
      }
      server.on("error", () => client.destroy());
      client.on("close", () => server.destroy());
      client.pipe(server).pipe(client);
      return;
    }
    client.destroy();
  }

  dispose() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}
