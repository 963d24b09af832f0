import { test as base, expect } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { flagsFor, ReverseProxy } from "../harness/proxy.js";
import { scanQr } from "../harness/qr.js";

const test = base.extend({
  startProxy: async ({ startServer }, use) => {
    const proxies = [];
    await use(async (file, { servers, flags = [], edit } = {}) => {
      servers ??= [await startServer(...flagsFor(file), "--no-rate-limits=false", ...flags)];
      proxies.push(await ReverseProxy.start(file, servers, edit));
      return { proxy: proxies.at(-1), server: servers[0] };
    });
    await Promise.all(proxies.map((proxy) => proxy.dispose()));
  },
});

const trusting = (device) => ({ ...device, ignoreHTTPSErrors: true });

for (const [file, path] of [
  ["nginx/root.conf", ""],
  ["nginx/subpath.conf", "/play"],
  ["caddy/root.caddyfile", ""],
  ["caddy/subpath.caddyfile", "/play"],
]) {
  test(`a race over TLS through ${file} uses the public address throughout`, async ({ startProxy, open }) => {
    const { proxy, server } = await startProxy(file, { flags: ["--log-level", "debug"] });
    const [mei, bo] = [await open(trusting(LAPTOP)), await open(trusting(PHONE))];
    const fetched = [];
    bo.page.on("request", (request) => fetched.push(request.url()));
    bo.page.on("websocket", (socket) => fetched.push(socket.url().replace("wss:", "https:")));

    await mei.page.goto(proxy.origin + path);
    await mei.press("Play with friends");
    await mei.invite();
    const invite = await scanQr(mei);
    const room = server.room(invite.slice(-6));
    expect(invite).toBe(`${proxy.origin}${path}/r/${room.code}`);
    await expect(mei.page.getByLabel("Invite link", { exact: true })).toHaveValue(invite);
    await mei.press("Close");

    await bo.join(invite, "Bo");
    await mei.press("More options");
    await mei.press("Custom");
    await mei.page.getByLabel("Rows").selectOption("2");
    await mei.page.getByLabel("Columns").selectOption("3");
    await mei.press("Done");
    await mei.press("Start");
    await expect(bo.tiles).toHaveCount(6);
    for (const player of [bo, mei, bo]) await player.takePair(room);
    await expect(mei.heading).toHaveText("Bo wins!");

    expect(fetched).toContain(`${proxy.origin}${path}/ws/${room.code}`);
    expect(fetched.filter((url) => !url.startsWith(`${proxy.origin}${path}/`))).toEqual([]);
    expect(server.output).not.toContain("WARN");

    const forged = { method: "POST", headers: { "X-Forwarded-For": "203.0.113.9" } };
    expect(await proxy.status(`${path}/api/rooms`, forged)).toBe(201);
    await expect
      .poll(() => server.output.match(/"made a room".*/g))
      .toEqual([expect.stringContaining("address=127.0.0.1"), expect.stringContaining("address=127.0.0.1")]);
  });
}

test("an idle lobby outlasts nginx's timeout", async ({ startProxy, open }) => {
  // A timeout just over the server's time between pings, and a page whose own heartbeat is stopped, as it
  // may be in a hidden tab.
  const edit = (text) => text.replace("proxy_pass", "proxy_read_timeout 14s; proxy_pass");
  const { proxy, server } = await startProxy("nginx/root.conf", { edit });
  const room = await server.createRoom();
  const [idle, timekeeper] = [await open(trusting(LAPTOP)), await open()];
  await idle.page.clock.install();
  await idle.join(`${proxy.origin}/r/${room.code}`, "Mei");
  await idle.page.clock.pauseAt(Date.now() + 1000);
  const warnings = await idle.noteEach(".banner");

  let heartbeats = 0;
  timekeeper.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload.includes('"client"') && heartbeats++),
  );
  await timekeeper.join(room.url, "Bo");
  await expect.poll(() => heartbeats, { timeout: 60_000 }).toBeGreaterThan(4);
  expect(await warnings()).toEqual([]);
  expect((await room.read()).players.map(({ connected }) => connected)).toEqual([true, true]);
});

for (const { lacks, page, log } of [
  {
    lacks: /proxy_set_header Upgrade.*/,
    page: "must pass the Upgrade header",
    log: "lost its Upgrade header",
  },
  { lacks: /proxy_set_header (X-Forwarded-)?Host.*/g, page: "must set --public-url", log: "pass Host on" },
]) {
  test(`when nginx lacks ${lacks.source}, the page and the log say so`, async ({ startProxy, open }) => {
    const { proxy, server } = await startProxy("nginx/root.conf", {
      edit: (text) => text.replace(lacks, ""),
    });
    const mei = await open(trusting(PHONE));
    await mei.knock(`${proxy.origin}/r/${(await server.createRoom()).code}`, "Mei");
    await expect(mei.page.getByRole("status").first()).toContainText(page);
    expect(server.output.split(log)).toHaveLength(2);
  });
}

test("behind caddy/balanced.caddyfile, a round outlasts both instances", async ({
  redis,
  startServer,
  startProxy,
  open,
}) => {
  const file = "caddy/balanced.caddyfile";
  const flags = flagsFor(file).map((flag) => flag.replace("URL", redis.url));
  const servers = [await startServer(...flags), await startServer(...flags)];
  const { proxy, server } = await startProxy(file, { servers });
  const room = await server.createRoom({ rows: 2, cols: 5 });
  const invite = `${proxy.origin}/r/${room.code}`;
  const mei = await (await open(trusting(LAPTOP))).join(invite, "Mei");
  const bo = await (await open(trusting(PHONE))).join(invite, "Bo");
  await mei.press("Start");
  await expect(bo.tiles).toHaveCount(10);

  for (const instance of servers) {
    await instance.kill("SIGTERM");
    await instance.restart();
    for (const player of [mei, bo]) await player.takePair(room);
  }
  await bo.takePair(room);
  await expect(mei.ranking).toHaveText([/Bo.*3 pairs/, /Mei.*2 pairs/]);
});
