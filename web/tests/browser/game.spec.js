import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";

const tally = (player, name) => player.ranking.filter({ hasText: name }).locator(".wins");

test("a laptop and a phone race from the home page to a result, and have two rematches", async ({
  server,
  open,
}) => {
  test.slow();
  const mei = await open(LAPTOP);
  await mei.page.goto(server.url);
  await mei.press("Play with friends");
  await mei.manage("you", "Change your name");
  await mei.answerName("Mei");
  await expect(mei.row("Mei")).toContainText("Host");
  await mei.invite();
  const room = server.room(await mei.page.locator(".room-code strong").textContent());

  const bo = await open(PHONE);
  await bo.page.goto(await mei.page.getByLabel("Invite link", { exact: true }).inputValue());
  await expect(bo.heading).toHaveText("Join Mei’s room");
  await bo.answerName("Bo");
  await mei.press("Close");
  await mei.press("Quick");
  await expect(bo.page.getByText("6×10 · 30 pairs")).toBeVisible();
  await bo.press("I’m ready");
  await expect(mei.row("Bo")).toContainText("Ready");

  const counted = await bo.noteEach(".countdown");
  await mei.press("Start");
  await expect(bo.tiles).toHaveCount(60);
  expect(await counted()).toContain("1");
  for (let turn = 0; turn < 30; turn++) await (turn % 3 ? bo : mei).takePair(room);
  await expect(bo.heading).toHaveText("You win!");
  await expect(mei.heading).toHaveText("Bo wins!");
  await expect(mei.ranking).toHaveText([/Bo.*20 pairs/, /Mei.*10 pairs/]);

  await mei.press("Next round: Race");
  await mei.press("More options");
  await mei.press("Custom");
  await mei.page.getByLabel("Rows").selectOption("2");
  await mei.page.getByLabel("Columns").selectOption("3");
  await mei.press("Done");
  await expect(mei.terms).toHaveText("2×3 · 3 pairs");
  await mei.press("Done");

  for (const { winner, loser, wins } of [
    { winner: mei, loser: bo, wins: { Mei: "1", Bo: "1" } },
    { winner: bo, loser: mei, wins: { Mei: "1", Bo: "2" } },
  ]) {
    await bo.press("I’m ready");
    await expect(mei.page.getByText("Bo wants a rematch!")).toBeVisible();
    await mei.press("Rematch");
    await expect(bo.tiles).toHaveCount(6);
    for (const player of [winner, loser, winner]) await player.takePair(room);
    await expect(winner.heading).toHaveText("You win!");
    for (const player of [mei, bo]) {
      await expect(tally(player, "Mei")).toHaveText(wins.Mei);
      await expect(tally(player, "Bo")).toHaveText(wins.Bo);
    }
  }
});

test("the last pair bursts before the podium comes, where a tie stands level", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: "1 1\n2 2" });
  await bo.claim(at(1, 1), at(1, 2));
  const bursts = await mei.noteEach(".ghost.mine", () => performance.now());
  const podiums = await mei.noteEach(".podium", () => performance.now());
  await mei.tap(at(2, 1), at(2, 2));

  await expect(mei.heading).toHaveText("It’s a tie!");
  await expect(mei.page.locator(".podium [data-rank='1']")).toHaveCount(2);
  expect((await podiums())[0] - (await bursts())[0]).toBeGreaterThan(600);
});

test("a player alone clears the board", async ({ server, open }) => {
  const room = await server.createRoom({ board: "1 1\n2 2" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(4);
  await mei.takePair(room);
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("Board cleared!");
});

test("a latecomer plays at once", async ({ duel, open }) => {
  const { room, mei } = await duel({ seed: 1 });
  const kai = await (await open(PHONE)).join(room.url, "Kai");
  await kai.takePair(room);
  await expect(mei.scoreOf("Kai")).toHaveText("1");
});

test("the host ends a round from the menu, and nobody wins it", async ({ duel }) => {
  const { mei, bo } = await duel({ seed: 1 }, { device: PHONE });
  await bo.takePair();
  await mei.press("Menu");
  await expect(mei.button("Copy link")).toBeVisible();
  await expect(mei.row("Bo")).toBeVisible();
  await mei.press("End round");
  await mei.press("End round");
  await expect(mei.heading).toHaveText("The host ended the round");
  await expect(tally(mei, "Bo")).toBeEmpty();
});

test("in a full room a phone shows the top three and me, and a newcomer may only watch", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ board: "1 1 2 2 3 3\n4 4 5 5 6 6" });
  const crowd = [];
  for (let i = 1; i <= 63; i++) crowd.push(await extra(room, `Guest ${i}`));
  const mei = await (await open(PHONE)).join(room.url, "Mei");

  const late = await open();
  await late.knock(room.url, "Kai");
  await expect(late.heading).toHaveText("This room is full");
  await late.press("Watch instead");
  await late.press("Take a seat");
  await expect(late.page.getByText("There’s no space left in this room.")).toBeVisible();

  await crowd[0].send({ type: "start" });
  for (const i of [9, 9, 19, 29]) await crowd[i].takePair();
  await expect(mei.page.locator(".scoreboard li:visible")).toHaveText([
    /Guest 10/,
    /Guest 20/,
    /Guest 30/,
    /Mei/,
  ]);

  for (const i of [9, 19]) await crowd[i].takePair();
  await expect(mei.page.locator(".standings li:nth-child(-n + 3) .name")).toHaveText([
    "Guest 10",
    "Guest 20",
    "Guest 30",
  ]);
  await expect(mei.page.getByText("You came #4 of 64")).toBeVisible();
  await expect(mei.button("I’m ready")).toBeInViewport({ ratio: 1 });
});

test("everything works under a sub-path", async ({ startServer, open }) => {
  const server = await startServer("--base-path", "/play");
  const mei = await open();
  await mei.page.goto(server.url);
  await mei.press("Play with friends");
  await expect(mei.page).toHaveURL(/\/play\/r\/\w{6}$/);
  await mei.invite();
  await expect(mei.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(mei.page.getByLabel("Invite link", { exact: true })).toHaveValue(mei.page.url());

  await mei.page.reload();
  await mei.press("Menu");
  await mei.press("Leave room");
  await expect(mei.page).toHaveURL(server.url);
  await mei.page.goBack();
  await expect(mei.heading).toHaveText("Your room");
});
