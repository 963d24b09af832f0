import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { PROJECT } from "./programs.js";

const DAY_MS = 86_400_000;
const binary = join(PROJECT, ".cache", "bin", `backdated-${process.pid}`);
let built = false;

/** Restarts a server with its clock at another time, given in Unix ms. */
export async function setClock(server, at) {
  if (!built) {
    execFileSync("go", ["build", "-o", binary, "./web/tests/harness/backdated"], {
      cwd: PROJECT,
      stdio: "inherit",
    });
    process.on("exit", () => rmSync(binary));
  }
  built = true;
  await server.kill();
  await server.restart(binary, "--at", String(at));
}

/** Does something on a server just before the last midnight, and then brings the server to the present. */
export async function yesterday(server, act) {
  await setClock(server, Date.now() - (Date.now() % DAY_MS) - 600_000);
  await act();
  await server.kill();
  await server.restart();
}
