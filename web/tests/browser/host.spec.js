import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

test("a guest starts for an idle host, who can call it off", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await bo.press("I’m ready");
  await expect(bo.page.locator(".start-bar")).toContainText("Mei seems busy", { timeout: 45_000 });
  await bo.press("Start");
  await expect(mei.page.locator(".briefing")).toContainText("Bo started this round");
  const ink = await mei.page.locator("body").evaluate((body) => getComputedStyle(body).color);
  await expect(mei.button("Call off the start")).toHaveCSS("color", ink);
  await mei.press("Call off the start");
  await expect(bo.page.locator(".start-bar")).toContainText("Waiting for Mei to start");
});

test("the host tells two players of one name apart, and makes one of them the host", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await extra(room, "Kai");
  const second = await (await open()).join(room.url, "Kai");
  await mei.manage("Kai (2)", "Make Kai (2) the host");
  await mei.press("Make host");
  await expect(second.button("Start")).toBeVisible();
  await expect(mei.button("I’m ready")).toBeVisible();

  // The number belongs to that room.
  await second.page.goto((await server.createRoom()).url);
  await expect(second.page.getByRole("textbox")).toHaveValue("Kai");
});

test("a player whose link goes silent is shown so, until it comes back", async ({
  server,
  farServer,
  open,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  await (await open(PHONE)).join(`${farServer.url}r/${room.code}`, "Bo");
  await mei.press("Start");
  const note = mei.page.locator(".scoreboard li", { hasText: "Bo" }).locator(".ping");
  const restore = farServer.hold();
  await expect(note).toHaveText("No signal");
  restore();
  await expect(note).toHaveText(/\d+ ms/);
});
