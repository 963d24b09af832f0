// Real nginx and Caddy, running the files in deploy/. Only what a host would change is changed: the domain,
// the certificate and the addresses.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PROJECT, PUBLIC_HOST } from "./programs.js";

const pathOf = (file) => join(PROJECT, "deploy", file);
const addressOf = (server) => `127.0.0.1:${new URL(server.url).port}`;

/** The flags that a file in deploy/ says it goes with, but for the address, which a test chooses. */
export function flagsFor(file) {
  const [, flags] = /Goes with: lianlian (.*)/.exec(readFileSync(pathOf(file), "utf8"));
  return flags.replace(/--listen \S+ /, "").split(" ");
}

/** Below the ports that the system hands out by itself, so that it stays free until it is used. */
export async function freePort() {
  for (;;) {
    const port = 12_000 + Math.floor(Math.random() * 20_000);
    const listener = createServer().listen(port, "127.0.0.1");
    try {
      await once(listener, "listening");
    } catch {
      continue;
    }
    await once(listener.close(), "close");
    return port;
  }
}

export class ReverseProxy {
  origin;
  #folder = mkdtempSync(join(tmpdir(), "proxy-"));
  #port;
  #process;
  #output = "";

  /** `edit` changes nginx's file as a careless host might. */
  static async start(file, servers, edit = (text) => text) {
    const proxy = new ReverseProxy();
    proxy.#port = await freePort();
    proxy.origin = `https://${PUBLIC_HOST}:${proxy.#port}`;
    const [program, flags, env] = file.startsWith("nginx")
      ? await proxy.#nginx(edit(readFileSync(pathOf(file), "utf8")), servers[0])
      : await proxy.#caddy(pathOf(file), servers);

    const child = spawn(program, flags, { cwd: proxy.#folder, env: { ...process.env, ...env } });
    proxy.#process = child;
    child.stderr.on("data", (chunk) => (proxy.#output += chunk));
    await once(child, "spawn");
    await expect
      .poll(() => proxy.status("/").catch((error) => `${error}\n${proxy.#output}`))
      .toEqual(expect.any(Number));
    return proxy;
  }

  async #nginx(site, server) {
    const newCertificate =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";
    execFileSync("openssl", newCertificate.split(" "), { cwd: this.#folder, stdio: "pipe" });
    const adapted = site
      .replaceAll("/etc/letsencrypt/live/example.com", this.#folder)
      .replaceAll("example.com", PUBLIC_HOST)
      .replaceAll(/listen \[::\].*/g, "")
      .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
      .replace("listen 443", `listen 127.0.0.1:${this.#port}`)
      .replaceAll("127.0.0.1:8080", addressOf(server));
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${use};`,
    );
    writeFileSync(
      join(this.#folder, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${adapted} }`,
    );
    return [process.env.NGINX || "nginx", ["-p", this.#folder, "-c", "nginx.conf", "-e", "stderr"]];
  }

  /** Caddy makes its own certificate, asks nobody for one, and installs nothing. */
  async #caddy(site, servers) {
    const options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"];
    options.push(`http_port ${await freePort()}`, `https_port ${this.#port}`);
    writeFileSync(join(this.#folder, "Caddyfile"), `{\n${options.join("\n")}\n}\nimport "${site}"\n`);
    const upstreams = servers.map(addressOf).join(" ");
    const home = { HOME: this.#folder, XDG_DATA_HOME: this.#folder, XDG_CONFIG_HOME: this.#folder };
    return [
      process.env.CADDY || "caddy",
      ["run"],
      { ...home, DOMAIN: PUBLIC_HOST, UPSTREAM: upstreams, UPSTREAMS: upstreams },
    ];
  }

  /** Makes a request as a program would. */
  async status(path, { method, headers } = {}) {
    const target = {
      host: "127.0.0.1",
      port: this.#port,
      servername: PUBLIC_HOST,
      rejectUnauthorized: false,
    };
    const request = get({
      ...target,
      method,
      path,
      agent: false,
      headers: { Host: new URL(this.origin).host, ...headers },
    });
    const [response] = await once(request, "response");
    return response.resume().statusCode;
  }

  async dispose() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
