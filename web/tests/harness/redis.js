import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A real redis-server, which listens on a Unix socket of its own and keeps nothing on disk. */
export class Redis {
  #folder = mkdtempSync(join(tmpdir(), "redis-"));
  #socket = join(this.#folder, "socket");
  #process;
  url = `unix://${this.#socket}`;

  /** Starts the server, empty. */
  async start() {
    const flags = ["--port", "0", "--unixsocket", this.#socket, "--save", ""];
    const child = spawn(process.env.REDIS_SERVER || "redis-server", flags, { cwd: this.#folder });
    this.#process = child;
    await new Promise((resolve, reject) => {
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        if (/ready to accept connections/i.test(output)) resolve();
      });
      child.on("error", reject);
      child.on("close", () => reject(new Error(`Redis stopped before it was ready:\n${output}`)));
    });
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
