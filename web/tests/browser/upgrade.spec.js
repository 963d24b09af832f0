import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../harness/fixtures.js";
import { PROJECT } from "../harness/programs.js";

/** Builds a server whose client differs by one string. */
function buildNextVersion(folder) {
  const strings = join(PROJECT, "web", "static", "languages", "en.js");
  const [changed, overlay, binary] = ["en.js", "overlay.json", "lianlian"].map((name) => folder(name));
  writeFileSync(
    changed,
    readFileSync(strings, "utf8").replace('"Board cleared!"', '"Cleared, and upgraded!"'),
  );
  writeFileSync(overlay, JSON.stringify({ Replace: { [strings]: changed } }));
  execFileSync("go", ["build", "-overlay", overlay, "-o", binary, "./cmd/lianlian"], { cwd: PROJECT });
  return binary;
}

test("a tab that stays open across an upgrade plays on, and reloads between rounds", async ({
  server,
  open,
}, info) => {
  const next = buildNextVersion((name) => info.outputPath(name));
  const room = await server.createRoom({ board: "1 1 2 2" });
  const mei = await (await open()).join(room.url, "Mei");
  await mei.press("Start");
  await mei.takePair(room);
  let [loads, heartbeats] = [0, 0];
  mei.page.on("load", () => loads++);
  mei.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload.includes('"client"') && heartbeats++),
  );
  const awaitHeartbeat = async (before = heartbeats) => expect.poll(() => heartbeats).toBeGreaterThan(before);

  await server.kill("SIGTERM");
  await server.restart(next);
  await awaitHeartbeat(1);
  const draft = mei.page.getByLabel("Message", { exact: true });
  await draft.fill("half a thought");
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("Board cleared!");
  await awaitHeartbeat();
  await draft.press("Enter");
  expect(loads).toBe(0);

  await expect(mei.heading).toHaveText("Cleared, and upgraded!");
  await expect(mei.page.getByRole("log")).toContainText("half a thought");
  expect(loads).toBe(1);
});

test.describe(() => {
  test.use({ expectedErrors: /404|MIME type/ });

  // The release's page has the same boot.js, and none of the attributes that it now reads.
  for (const [which, age] of Object.entries({
    "one version": (page) => page,
    "the release": (page) => page.replace(/ data-(assets="[^"]*"|main)/g, ""),
  })) {
    test(`a page that comes from ${which}, and asks another for its files, loads again`, async ({
      server,
      open,
    }) => {
      const mei = await open();
      const stale = async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          body: age(await response.text()).replaceAll(/assets\/\w+/g, "assets/0ld"),
        });
      };
      await mei.page.route(server.url, stale, { times: 1 });
      await mei.page.goto(server.url);
      await expect(mei.button("Play with friends")).toBeVisible();
    });
  }

  for (const file of ["main-*.css", "main-*.js"]) {
    test(`so does one that lacks only ${file}`, async ({ server, open }) => {
      const mei = await open();
      let loads = 0;
      mei.page.on("request", (request) => request.isNavigationRequest() && loads++);
      // Chromium asks again for a script that it failed to preload.
      await mei.page.route(`**/${file}`, (route) =>
        loads === 1 ? route.fulfill({ status: 404, body: "" }) : route.continue(),
      );
      await mei.page.goto(server.url);
      await expect(mei.button("Play with friends")).toBeVisible();
      expect(loads).toBe(2);
    });
  }
});
