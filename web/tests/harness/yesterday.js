import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "./programs.js";

/** Does something on a server just before the last midnight, and then brings the server to the present. */
export async function yesterday(server, act) {
  const binary = join(PROJECT, ".cache", "bin", "yesterday");
  execFileSync("go", ["build", "-o", binary, "./web/tests/harness/yesterday"], {
    cwd: PROJECT,
    stdio: "inherit",
  });
  await server.kill();
  await server.restart(binary);
  await act();
  await server.kill();
  await server.restart();
}
