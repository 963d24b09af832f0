import { readFileSync } from "node:fs";
import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { readQr } from "../harness/qr.js";
import { Wire } from "../harness/wire.js";

const steps = (player) => player.page.locator(".steps .name");

/** Opens the round's replay in another tab, and winds it to its end. */
async function endOfReplay(open, player, server, room) {
  const viewer = await open(player);
  await viewer.page.goto(`${server.url}replay/${(await room.read()).replay}`);
  await viewer.page.getByRole("slider").press("End");
  return viewer;
}

test("a tied round that takes a series names the champions, live and in its replay", async ({
  server,
  open,
  duel,
}) => {
  const { room, mei, bo } = await duel({ board: "1 1 2 2", mode: "teams", series: 2 }, { device: PHONE });
  await bo.takePair();
  await bo.takePair();
  await expect(mei.heading).toHaveText("The Whales win!");

  await mei.press("Next round");
  await mei.takePair(room);
  await bo.takePair();
  await expect(mei.heading).toHaveText("The Whales take the series!");
  await expect(mei.page.locator(".outcome")).toContainText("Tied round");

  const viewer = await endOfReplay(open, mei, server, room);
  await expect(viewer.heading).toHaveText("The Whales take the series!");
  await expect(steps(viewer)).toHaveText(["Crabs", "Whales"]);
});

test("one team is warned that it can't win, and doesn't", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1", mode: "teams" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await extra(room, "Bo");
  await bo.send({ type: "team", team: 2 });
  await mei.press("Join the Whales");
  await expect(mei.page.locator(".start-bar")).toContainText("Everyone is in one team");
  await mei.press("Start");
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("Nobody wins this round");
});

test("removing the leader wins nothing, and the host may lock them out", async ({ server, open, duel }) => {
  const { room, mei, bo } = await duel({ board: "1 1 2 2 3 3" });
  await bo.takePair();
  await bo.takePair();
  await mei.press("Menu");
  await mei.manage("Bo", "Remove Bo");
  await expect(mei.page.getByRole("dialog").last()).toContainText("could return as a new one");
  await mei.press("Remove and lock the room");
  await mei.press("Close");
  await expect(mei.scoreOf("Removed player")).toHaveText("2");
  expect((await room.read()).locked).toBe(true);

  await mei.takePair(room);
  await expect(mei.heading).toBeVisible();
  for (const screen of [mei, await endOfReplay(open, mei, server, room)]) {
    await expect(screen.heading).toHaveText("Nobody wins this round");
    await expect(screen.page.locator(".steps .name, .standings .name")).toHaveText(["Removed player", "Mei"]);
    await expect(screen.page.locator(".steps .icon")).toHaveCount(0);
  }
});

test("all of a four-way tie are on the podium, and stay on the big screen when one leaves", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ board: "1 1 2 2 3 3 4 4" });
  const names = ["Ann", "Bo", "Cy", "Di"];
  const players = [];
  for (const name of names) players.push(await extra(room, name));
  const screen = await open(LAPTOP);
  await screen.page.goto(`${room.url}/screen`);
  await players[0].send({ type: "start" });
  for (const player of players) await player.takePair();
  await expect(steps(screen)).toHaveText(names);

  await players[0].send({ type: "remove", player: players[1].id });
  await players[0].send({ type: "handOver", player: players[2].id });
  await expect(screen.page.locator(".starter")).toContainText("Waiting for Cy");
  await expect(screen.page.locator(".lanes .name")).toHaveText(names);
});

test("a player who missed a whole round comes back to all of its result", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1" });
  const bo = await extra(room, "Bo");
  const mei = await open(PHONE);
  const wire = await Wire.onto(mei.page);
  await mei.join(room.url, "Mei");
  await bo.send({ type: "start" });
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("You win!");

  wire.incoming = () => undefined;
  await bo.send({ type: "start" });
  await bo.takePair();
  await expect.poll(async () => (await room.read()).phase).toBe("finished");
  wire.incoming = (message) => message;
  await wire.cut();

  await expect(mei.heading).toHaveText("Bo wins!");
  const link = mei.page.getByRole("link", { name: "Watch replay" });
  await expect(link).toHaveAttribute("href", RegExp(`${(await room.read()).replay}$`));
  await expect(mei.ranking).toHaveText([/Bo.*1 pair.*Early bird/, /Mei.*0 pairs.*Good sport/]);
});

test("the question before ending a sprint says whose win stands", async ({ duel }) => {
  const { mei, bo } = await duel({ board: "1 1", mode: "sprint" });
  await mei.press("Menu");
  await mei.press("End round");
  const question = mei.page.getByRole("dialog", { name: "End this round?" });
  await expect(question).toContainText("nobody wins it");
  await bo.takePair();
  await expect(question).toContainText("Bo has cleared their board, and that win stands");
  await mei.press("End round");
  await expect(mei.heading).toHaveText("Bo wins!");
});

test("Share makes a picture whose QR code leads to the room, and gives the link", async ({ duel }) => {
  const { room, mei, bo } = await duel({ board: "1 1 2 2 3 3" }, { device: PHONE });
  for (const player of [bo, mei, bo]) await player.takePair(room);
  await expect(mei.page.getByText("You came #2 of 2")).toBeVisible();
  await mei.press("Share");
  await expect(mei.page.getByLabel("Text to send")).toHaveValue(
    `Bo wins!\nRace me at Lianliankan!\n${room.url}`,
  );

  const saving = mei.page.waitForEvent("download");
  await mei.press(mei.page.getByRole("link", { name: "Save picture" }));
  expect(await readQr(mei, readFileSync(await (await saving).path(), "base64"))).toBe(room.url);
});

test("without its replay, a result still gives everyone an award", async ({ duel }) => {
  const { room, mei, bo } = await duel({ board: "1 1" });
  await mei.page.route("**/api/replays/*", (route) =>
    route.fulfill({ status: 404, json: { reason: "no_replay" } }),
  );
  await bo.takePair(room);
  await expect(mei.page.locator(".award strong")).toHaveText(["Matchmaker", "Good sport"]);
});

test("the awards wait out a lost connection", async ({ duel }) => {
  const { room, mei, bo } = await duel({ board: "1 1" });
  await mei.page.route("**/api/replays/*", (route) => route.abort(), { times: 1 });
  await bo.takePair(room);
  await expect(mei.page.locator(".award strong")).toHaveText(["Early bird", "Good sport"]);
});
