import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./programs.js";

/** A real server process, on a loopback port and a data folder of its own. */
export class Server {
  /** The home page, ending in a slash. */
  url;
  /** What the process has printed, on both streams. */
  output;
  #port = 0;
  #flags;
  #data;
  #process;

  /** @param {string[]} flags */
  static async start(...flags) {
    const server = new Server();
    const parent = join(PROJECT, ".cache", "test-data");
    mkdirSync(parent, { recursive: true });
    server.#data = mkdtempSync(join(parent, "server-"));
    server.#flags = flags;
    await server.restart();
    return server;
  }

  /** Starts the process, with the port and data that it had before if it has been killed. */
  async restart(binary = process.env.LIANLIAN_BIN, ...more) {
    const flags = [
      "--listen",
      `127.0.0.1:${this.#port}`,
      "--data",
      this.#data,
      "--no-rate-limits",
      ...this.#flags,
      ...more,
    ];
    // The server would inherit the developer's own settings, and with them perhaps a real Redis.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([key]) => !key.startsWith("LIANLIAN_")),
    );
    // The tests clear the daily board as quickly as a program. Unlike a flag, this is ignored by the release.
    env.LIANLIAN_FASTEST_DAILY = "1ms";
    const child = spawn(binary, flags, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.#process = child;

    const address = await new Promise((resolve, reject) => {
      this.output = "";
      const read = (chunk) => {
        this.output += chunk;
        const found = /http:\/\/(?:localhost|127\.0\.0\.1)(:\d+\/\S*)\s/.exec(this.output);
        if (found) resolve(new URL(`http://localhost${found[1]}`));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("close", () => reject(new Error(`The server stopped before it was ready:\n${this.output}`)));
    });
    this.#port = address.port;
    this.url = address.href.replace(/\/?$/, "/");
  }

  /** Ends the process, as a crash would unless another signal is given. */
  async kill(signal = "SIGKILL") {
    if (this.#process.kill(signal)) await once(this.#process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true });
  }

  /** Makes a room with no countdown, unless the settings ask for one. */
  async createRoom(settings = {}) {
    const response = await fetch(`${this.url}api/rooms`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ countdown: 0, ...settings }),
    });
    const body = await response.json();
    if (!response.ok) throw new Error(body.message);
    return this.room(body.code);
  }

  room(code) {
    return {
      code,
      url: `${this.url}r/${code}`,
      socketUrl: `${this.url.replace("http", "ws")}ws/${code}`,
      /** The room as the server has it. */
      read: async () => (await fetch(`${this.url}api/rooms/${code}`)).json(),
    };
  }
}
