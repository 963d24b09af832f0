// Finds the programs that the browser tests drive: the server, Chromium, Firefox and WebKit.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));

/** A name for the loopback that the browser doesn't trust, as it doesn't trust an address on a home network. */
export const INSECURE_HOST = "party.test";

/** Another name for the loopback, which stands for a host's own domain. */
export const PUBLIC_HOST = "games.test";

/** Builds the server, unless LIANLIAN_BIN names one. Test workers inherit the variable. */
export default function buildServer() {
  if (process.env.LIANLIAN_BIN) return;
  const binary = join(PROJECT, ".cache", "bin", "lianlian");
  execFileSync("go", ["build", "-o", binary, "./cmd/lianlian"], { cwd: PROJECT, stdio: "inherit" });
  process.env.LIANLIAN_BIN = binary;
}

export function launchOptions() {
  return {
    executablePath: find("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
      "--no-proxy-server",
      `--host-resolver-rules=MAP *.test 127.0.0.1`,
    ],
  };
}

export const findFirefox = () => find("FIREFOX", "firefox-esr", "firefox");

export const findWebKitDriver = () => find("WEBKIT_DRIVER", "WebKitWebDriver");

/** The program that the variable names, or else the first of these names that is on PATH. */
function find(variable, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const found =
    process.env[variable] ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return found;
}
