import { readFile } from "node:fs/promises";
import { audit, expectLegible } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const THREE_PAIRS = { mode: "tournament", board: "1 1\n2 2\n3 3" };

const placeOf = (player) => player.page.locator(".where-i-am");
const leadersOf = (player) => player.page.locator(".lanes li");

/** Every tile is dealt beside its twin, and on a board of one's own nobody else takes it. */
async function takeOwn(player, room, ...rows) {
  const { tiles } = (await room.read()).board;
  for (const row of rows) await player.tap(...tiles.filter((tile) => tile.row === row).map(({ id }) => id));
}

async function project(host, room) {
  await host.join(room.url, "Ana");
  await host.press("Big screen");
  await expect(host.page.locator(".gathering")).toBeVisible();
  return host;
}

test("a tournament is made from the home page, and stays one", async ({ server, open }) => {
  const ana = await open(PHONE);
  await ana.page.goto(server.url);
  await ana.press("Tournament");
  await audit(ana, ".lobby .chosen");
  await expect(ana.page.locator(".modes")).toBeHidden();
  await ana.press("More options");
  await ana.press(ana.option("Heats", "5"));
  const room = server.room(ana.page.url().split("/").pop());
  await expect.poll(async () => (await room.read()).settings).toMatchObject({ mode: "tournament", heats: 5 });
});

test("one Start runs a heat, the final and the podium, on a phone and on the big screen", async ({
  server,
  open,
  extra,
}) => {
  test.slow();
  const room = await server.createRoom({ ...THREE_PAIRS, heats: 1, timeLimit: 600 });
  const ana = await project(await open(), room);
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const rivals = [];
  for (let n = 1; n <= 8; n++) rivals.push(await extra(room, `Rival ${n}`));
  await rivals[0].send({ type: "setGroup", group: "7B" });
  await mei.press("Choose a team");
  await mei.press("7B");
  await expect(mei.button("Team: 7B")).toBeVisible();
  await expect(ana.page.locator(".crowd li")).toHaveCount(9);

  await ana.press("Start");
  await ana.press("Hold");
  await expect(mei.page.locator(".remark")).toHaveText("Heat 1 of 1 · Next: the final");
  for (const rival of rivals) await rival.takePairs(3);
  await expect(placeOf(mei)).toHaveText("#9of 93 behindRival 8");
  await expect(ana.page.locator(".cleared-count")).toHaveText("8 of 9 cleared");
  await expect(leadersOf(ana).filter({ hasText: "Rival 1" }).locator(".rank")).toHaveText("1");
  await takeOwn(mei, room, 1);
  await mei.page.reload();
  await expect(mei.tiles).toHaveCount(4);
  await expectLegible(mei, ".where-i-am");
  await takeOwn(mei, room, 2, 3);

  await expect(ana.page.locator(".finalists li")).toHaveCount(8);
  await expect(mei.page.locator(".my-points")).toHaveText("111 points+111");
  await expect(mei.page.locator(".up-next")).toHaveText("Next: the final · On hold");
  await mei.press("Rival 2");
  await expect(ana.page.locator(".finalists li", { hasText: "Rival 2" })).toContainText("1 fan");
  await audit(mei, ".finalists");

  await ana.press("Go on");
  await expect(mei.page.locator(".cheering .finalists li:visible")).toHaveText([/Rival 2/]);
  await expect(leadersOf(ana)).toHaveCount(8);
  await expect(mei.page.locator(".race")).toHaveClass(/watched/);
  await expectLegible(mei, ".cheering");
  await rivals[1].takePairs(3);

  for (const { heading } of [ana, mei]) await expect(heading).toHaveText("Rival 2 is the champion!");
  await expect(mei.page.locator(".placing")).toHaveText("You came #9 of 9");
  await mei.press("Share");
  await expect(mei.page.getByRole("img", { name: "Rival 2 is the champion!" })).toBeVisible();
  await expect(ana.page.locator(".groups li")).toHaveText(["17B556"]);
  const saved = ana.page.waitForEvent("download");
  await ana.press(ana.page.getByRole("link", { name: "Results" }));
  expect(await readFile(await (await saved).path(), "utf8")).toContain("\n9,Mei,7B,111,111,");
});

test("a latecomer waits for the next heat, and the host removes someone and ends it early", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ ...THREE_PAIRS, heats: 3 });
  const ana = await project(await open(), room);
  const [bo, rude] = [await extra(room, "Bo"), await extra(room, "Rude")];
  await ana.press("Start");
  await ana.press("Hold");
  const kai = await (await open(PHONE)).join(room.url, "Kai");
  await expect(kai.heading).toHaveText("You play from the next heat");
  await expect(kai.tiles.first()).toBeHidden();
  await rude.takePairs(3);
  await bo.takePairs(3);
  await expect(leadersOf(kai)).toHaveCount(3);
  await expect(placeOf(kai)).toHaveText("#3of 3500 behindBo");

  await ana.press("Players");
  await ana.page.getByLabel("Find a name").fill("ru");
  await expect(ana.page.locator(".person:visible")).toHaveCount(1);
  await ana.manage("Rude", "Remove Rude");
  await ana.press("Remove");
  await ana.press("Close");
  await expect(leadersOf(ana)).toHaveCount(2);

  await ana.press("End tournament");
  await ana.press(ana.page.locator(".sheet .primary"));
  for (const { heading } of [ana, kai]) await expect(heading).toHaveText("Bo is the champion!");
  await expect(kai.page.locator(".reason")).toHaveText("It ended early, so the finished heats decide.");

  await ana.press("Play again");
  await ana.press("Start");
  await expect(kai.tiles).toHaveCount(6);
  await expect(kai.page.locator(".remark")).toHaveText("Heat 1 of 3 · Next: heat 2");
});

test("a host who plays on a phone can hold, before and after clearing their board", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom(THREE_PAIRS);
  const ana = await (await open(PHONE)).join(room.url, "Ana");
  await extra(room, "Bo");
  await ana.press("Big screen");
  await expect(ana.page.locator(".message-field")).toHaveValue(`${room.url}/screen`);
  await ana.press("Close");
  await ana.press("Start");
  await expect(ana.tiles).toHaveCount(6);
  await ana.press("Menu");
  await ana.press("Hold");
  await ana.press("Close");
  await takeOwn(ana, room, 1, 2, 3);
  await expect(ana.heading).toHaveText(/^Cleared in/);
  await expect(ana.page.locator(".board")).toBeHidden();
  await ana.press("Go on");
  await expect(ana.button("Hold")).toBeVisible();
});
