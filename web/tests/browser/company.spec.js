import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

test("Play now is a 6×10 race against an easy bot, at once", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  const detours = await mei.noteEach(".name-form, .lobby, .countdown");
  await mei.press("Play now");
  await expect(mei.tiles).toHaveCount(60);
  expect(await detours()).toEqual([]);
  const bot = mei.page.locator(".scoreboard li", { hasText: "Bot" });
  await expect(bot.locator(".score")).not.toHaveText("0", { timeout: 30_000 });

  await mei.page.reload();
  await expect(bot).toHaveCount(1);
  const { players, round } = await server.room(mei.page.url().slice(-6)).read();
  expect([round, ...players.map(({ bot }) => bot)]).toEqual([1, undefined, "easy"]);
});

test("bots come and go at the host's word, and are marked as bots even when they win", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ board: "1 1" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  for (const level of ["Easy", "Medium", "Hard"]) await mei.addBot(level);
  await expect(mei.page.locator(".person")).toHaveText([/Mei/, /Easy bot/, /Medium bot/, /Hard bot/]);
  await mei.manage("Zap");
  await expect(mei.page.getByRole("dialog")).toContainText("Don’t blink.");
  await mei.press("Close");
  for (const name of ["Momo", "Pip"]) await mei.manage(name, `Remove ${name}`);
  await expect(mei.page.locator(".person")).toHaveCount(2);
  await mei.press("Start");
  await expect(mei.heading).toHaveText("Zap (bot) wins!");
  await expect(mei.ranking.filter({ hasText: "Zap" })).toContainText("Bot");
});

test("a spectator follows a race, stays one through a reload, and takes a seat in it", async ({
  duel,
  open,
}) => {
  const { room, mei, bo } = await duel({ seed: 1 });
  const kai = await (await open(PHONE)).watch(room.url, "Kai");
  await bo.takePair();
  await expect(kai.tiles).toHaveCount(110);
  await kai.tiles.first().press("Enter");
  await expect(kai.selected).toHaveCount(0);
  await expect(mei.page.locator(".scoreboard li")).toHaveCount(2);

  await kai.page.reload();
  await kai.press("Take a seat");
  await expect(kai.myScore).toHaveText("0");
  await kai.takePair(room);
  await expect(mei.scoreOf("Kai")).toHaveText("1");
});

test("a host who gives up their seat still starts the round", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1" });
  const mei = await (await open()).join(room.url, "Mei");
  await mei.manage("Mei", "Just watch");
  await expect(mei.page.getByText("1 watching")).toBeVisible();
  await expect(mei.button("Start")).toBeDisabled();
  const bo = await extra(room, "Bo");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(2);
  await bo.takePair();
  await expect(mei.heading).toHaveText("Board cleared!");
});

test("reactions are seen by all, and muting hides someone's and their chat, from me alone", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const sam = await (await open(PHONE)).join(room.url, "Sam");
  const bo = await extra(room, "Bo");
  await bo.send({ type: "chat", text: "boo" });
  await expect(mei.page.getByRole("log")).toContainText("boo");
  await mei.manage("Bo", "Mute Bo");
  await mei.page.reload();
  await expect(mei.row("Bo").getByRole("img", { name: "Muted" })).toBeVisible();

  const describe = (el) => `${el.querySelector("use").getAttribute("href")} ${el.textContent}`;
  const [meiSaw, samSaw] = [
    await mei.noteEach(".reaction", describe),
    await sam.noteEach(".reaction", describe),
  ];
  await bo.send({ type: "react", emoji: "😂" });
  await bo.send({ type: "chat", text: "boo again" });
  await sam.press("Chat, with new messages");
  await expect(sam.page.getByRole("log")).toContainText("boo again");
  await sam.press("Applause");
  await expect.poll(samSaw).toEqual(["#reaction-laugh Bo", "#reaction-clap Sam"]);
  await expect.poll(meiSaw).toEqual(["#reaction-clap Sam"]);
  await expect(mei.page.getByRole("log")).not.toContainText("boo");

  await mei.manage("Bo", "Unmute Bo");
  await expect(mei.page.getByRole("log")).toContainText("boo again");
});

test("a public room is listed with a button that seats me, and a private one is not", async ({
  startServer,
  open,
  extra,
}) => {
  const server = await startServer("--public-rooms");
  await extra(await server.createRoom(), "Hermit");
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await open(PHONE);
  await bo.page.goto(server.url);
  await expect(bo.page.getByText("None right now.")).toBeVisible();

  await mei.press("More options");
  await mei.press("Public");
  await expect(bo.page.locator(".public-rooms li")).toHaveText([/Mei’s room1 player · Race · 8×14/]);
  await bo.press("Join Mei’s room");
  await expect(bo.button("I’m ready")).toBeVisible();
});

test("without public rooms the home page has no list", async ({ server, open }) => {
  const bo = await open(PHONE);
  await bo.page.goto(server.url);
  await expect(bo.button("Play now")).toBeVisible();
  await expect(bo.page.getByText("Open rooms")).toHaveCount(0);
});

test("in a crowd, a phone shows my place among everyone", async ({ duel, extra }) => {
  const { room, mei, bo } = await duel({ seed: 1 }, { device: PHONE });
  const me = mei.page.locator(".scoreboard .mine");
  await expect(me).not.toContainText("/");
  for (const name of ["Kai", "Nana", "Sam"]) await extra(room, name);
  await bo.takePair();
  await expect(me).toContainText("2 / 5");
});
