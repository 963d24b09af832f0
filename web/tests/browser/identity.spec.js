import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { INSECURE_HOST } from "../harness/programs.js";
import { Wire } from "../harness/wire.js";

test("a reload or a new tab mid-round brings back my seat and score, and asks nothing", async ({
  duel,
  open,
}) => {
  const { room, mei } = await duel({ seed: 1 }, { device: PHONE });
  await mei.takePair(room);
  await mei.page.reload();
  await expect(mei.myScore).toHaveText("1");

  await mei.page.close();
  await expect.poll(async () => (await room.read()).players[0].connected).toBe(false);
  const again = await open(mei);
  await again.page.goto(room.url);
  await expect(again.myScore).toHaveText("1");
  await expect(again.tiles).toHaveCount(110);
});

test("with storage blocked I can play, and a reload keeps my seat and language", async ({ server, open }) => {
  const room = await server.createRoom({ seed: 1 });
  const mei = await open(PHONE);
  await mei.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await mei.join(room.url, "Mei");
  await mei.press("中文");
  await mei.press("开始游戏");
  await expect(mei.tiles).toHaveCount(112);
  await mei.takePair(room);

  await mei.page.reload();
  await expect(mei.myScore).toHaveText("1");
  await expect(mei.button("菜单")).toBeVisible();
  expect((await room.read()).players).toHaveLength(1);
});

test("a second tab can join as another player, and each survives a reload", async ({ server, open }) => {
  const room = await server.createRoom();
  const first = await (await open()).join(room.url, "Mei");
  const second = await open(first);
  await second.page.goto(room.url);
  await second.press("Join as another player");
  await second.answerName("Bo");
  await expect(first.row("Bo")).toBeVisible();

  await second.page.reload();
  await expect(second.row("Bo")).toContainText("you");
  await first.page.reload();
  await expect(first.row("Mei")).toContainText("you");
});

test("a second tab can take the seat, and the first comes back only when asked", async ({ server, open }) => {
  const room = await server.createRoom();
  const first = await (await open()).join(room.url, "Mei");
  const second = await open(first);
  await second.page.goto(room.url);
  await second.press("Move here");
  await expect(second.row("Mei")).toContainText("you");
  await expect(first.heading).toHaveText("You moved to another tab or device");

  await first.press("Play here instead");
  await expect(first.row("Mei")).toContainText("you");
  await expect(second.heading).toHaveText("You moved to another tab or device");
  await second.page.reload();
  await expect(second.button("Move here")).toBeVisible();
});

test("the host's role passes on while they are gone, and returns with them", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await (await open()).join(room.url, "Bo");
  await mei.page.goto("about:blank");
  await expect(bo.row("Mei")).toContainText("Away");
  await expect(bo.button("Start")).toBeVisible();

  await mei.page.goBack();
  await expect(mei.button("Start")).toBeVisible();
  await expect(bo.button("I’m ready")).toBeVisible();
});

test("a player who missed the start of a round returns to it unasked", async ({ server, open, extra }) => {
  const room = await server.createRoom({ seed: 1 });
  const bo = await extra(room, "Bo");
  const mei = await (await open()).join(room.url, "Mei");
  await mei.press("Menu");
  await mei.press("Leave room");
  await expect.poll(async () => (await room.read()).players[1].connected).toBe(false);
  await bo.send({ type: "start" });

  await mei.page.goto(room.url);
  await expect(mei.scoreOf("Mei")).toHaveText("0");
});

test("the home page leads back to a room that has dealt without me, as a player or a spectator", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ seed: 1 });
  const bo = await extra(room, "Bo");
  const mei = await (await open()).join(room.url, "Mei");
  const kai = await (await open()).watch(room.url, "Kai");
  for (const { page } of [mei, kai]) await page.goto(server.url);
  await expect.poll(room.read).toMatchObject({ players: [{}, { connected: false }], watchers: [] });
  await bo.send({ type: "lock", locked: true });
  await bo.send({ type: "start" });

  for (const person of [mei, kai]) {
    await person.page.reload();
    await expect(person.button("Back to your room")).toBeVisible();
  }
  expect(await room.read()).toMatchObject({ players: [{ name: "Bo" }], watchers: [] });
  for (const person of [mei, kai]) await person.press("Back to your room");
  await expect.poll(room.read).toMatchObject({ players: [{}, { name: "Mei" }], watchers: [{ name: "Kai" }] });
});

test("it doesn't lead back to a room that removed me while I was away", async ({ server, open, extra }) => {
  const room = await server.createRoom({ seed: 1 });
  const bo = await extra(room, "Bo");
  const mei = await (await open()).join(room.url, "Mei");
  await mei.page.goto(server.url);
  await expect(mei.button("Back to your room")).toBeVisible();
  await bo.send({ type: "remove", player: (await room.read()).players[1].id });
  await bo.send({ type: "start" });

  const asked = mei.page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
  await mei.page.reload();
  await asked;
  await expect(mei.button("Play with friends")).toBeVisible();
  await expect(mei.button("Back to your room")).toBeHidden();
});

test("on plain HTTP, a new tab asks only if the old one's link is alive, and keeps the seat when it recovers", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const url = room.url.replace("localhost", INSECURE_HOST);
  const old = await open();
  const wire = await Wire.onto(old.page);
  await old.join(url, "Mei");
  const fresh = await open(old);
  await fresh.page.goto(url);
  await expect(fresh.button("Move here")).toBeVisible();

  wire.goSilent();
  await fresh.page.reload();
  await expect(fresh.row("Mei")).toContainText("you");
  wire.recover();
  await expect(old.heading).toHaveText("You moved to another tab or device");
  await expect(fresh.row("Mei")).toContainText("you");
});

test("a host whose tab closed unheard is simply back, on the big screen too", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const { token } = await mei.page.evaluate(() => JSON.parse(localStorage["lianlian.identity"]));
  await mei.page.close();
  // The socket that the server still counts as hers.
  await extra(room, "Mei", { token });
  await extra(room, "Bo");

  const screen = await open(mei);
  await screen.page.goto(`${room.url}/screen`);
  await expect(screen.button("Start")).toBeEnabled();
});
