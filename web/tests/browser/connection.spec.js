import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { Wire } from "../harness/wire.js";

const comeIntoView = (player) =>
  player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("after kill -9 and a restart, both browsers heal by themselves and the round goes on", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ seed: 1 });
  const mei = await (await open(LAPTOP)).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await mei.press("Start");
  await expect(bo.tiles).toHaveCount(112);
  for (const player of [mei, bo, bo]) await player.takePair(room);
  const board = await bo.page.locator(".mat").boundingBox();

  await server.kill();
  await expect(mei.banner).toHaveText("No connection. Reconnecting…");
  await expect(bo.banner).toBeVisible();
  expect(await bo.page.locator(".mat").boundingBox()).toEqual(board);
  const box = mei.page.getByLabel("Message", { exact: true });
  await box.fill("still there?");
  await box.press("Enter");
  await expect(mei.page.getByRole("alert")).toContainText("No connection");
  await expect(box).toHaveValue("still there?");

  await server.restart();
  for (const player of [mei, bo]) {
    await expect(player.banner).toBeHidden();
    await player.takePair(room);
  }
  await expect(bo.scoreOf("Mei")).toHaveText("2");
  await expect(mei.scoreOf("Bo")).toHaveText("3");
  await box.press("Enter");
  await expect(bo.button("Chat, with new messages")).toBeVisible();
});

test("a phone that slept has the right board, score and clock on its return", async ({ duel }) => {
  const { room, mei, bo, wire } = await duel({ seed: 1 }, { device: PHONE, wired: true });
  await mei.takePair(room);
  wire.goDead();
  await bo.takePair();
  await bo.takePair();

  // A minute passes in the room, as far as this page can tell.
  wire.incoming = (message) => (message.now ? { ...message, now: message.now + 60_000 } : message);
  await comeIntoView(mei);
  await expect(mei.tiles).toHaveCount(106);
  await expect(mei.myScore).toHaveText("1");
  await expect(mei.page.getByRole("timer")).toHaveText(/^1:\d\d$/);
});

test("a host back from another app is in the room at once, without waiting for a timer", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const mei = await open(PHONE);
  await mei.page.clock.install();
  const wire = await Wire.onto(mei.page);
  await mei.join(room.url, "Mei");
  await mei.page.clock.setFixedTime(0);
  await mei.page.clock.pauseAt(1);

  await wire.cut();
  await expect(mei.banner).toBeAttached();
  await comeIntoView(mei);
  await expect(mei.banner).not.toBeAttached();
  await expect(mei.row("Mei")).toContainText("Host");
});

test("the clock is the room's, however wrong the device's is", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  await mei.page.clock.install({ time: Date.now() + 3_600_000 });
  await mei.join(room.url, "Mei");
  await mei.press("Start");
  await expect(mei.page.getByRole("timer")).toHaveText(/^0:(0[1-9]|1\d)$/);
});

test("a missing event is noticed, and mended by joining again", async ({ duel }) => {
  const { mei, bo, wire } = await duel({ seed: 1 }, { wired: true });
  let matches = 0;
  wire.incoming = (message) => (message.type === "matched" && ++matches === 1 ? undefined : message);
  await bo.takePair();
  await bo.takePair();
  await expect(mei.scoreOf("Bo")).toHaveText("2");
  await expect(mei.tiles).toHaveCount(108);
  expect(wire.connections).toBe(2);
});

test("when the server can't reach its storage, the page says so until it can", async ({ duel }) => {
  const { room, mei, wire } = await duel({ seed: 1 }, { wired: true });
  wire.inject({ type: "status", available: false });
  await expect(mei.banner).toHaveText("The server can’t reach its storage. Play resumes by itself.");
  wire.inject({ type: "status", available: true });
  await expect(mei.banner).toBeHidden();
  await mei.takePair(room);
});

test("a join refused as unavailable is tried again", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  const wire = await Wire.onto(mei.page);
  wire.outgoing = (command) =>
    command.type === "join"
      ? wire.inject({ type: "refused", id: command.id, reason: "unavailable" })
      : command;
  await mei.knock(room.url, "Mei");
  await expect(mei.page.getByText("can’t reach its storage")).toBeVisible();
  wire.outgoing = (command) => command;
  await expect(mei.row("Mei")).toBeVisible();
});
