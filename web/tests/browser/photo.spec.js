import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { Wire } from "../harness/wire.js";

/** Seats a player whose claims wait until the test lets them go, and notes the photo finishes that they see. */
async function contender(player, url, name) {
  const wire = await Wire.onto(player.page);
  await player.join(url, name);
  wire.holdClaims();
  return Object.assign(player, { wire, photos: await player.noteEach(".photo") });
}

async function bothClaim(room, players) {
  for (const player of players) await expect(player.tiles.first()).toBeVisible();
  const [a, b] = (await room.read()).board.tiles;
  for (const player of players) await player.tap(a.id, b.id);
}

test("a far player who reacted sooner takes the last pair, and both see by how much", async ({
  server,
  farServer,
  open,
}) => {
  const room = await server.createRoom({ board: "1 1" });
  const near = await contender(await open(), room.url, "Mei");
  const far = await contender(await open(PHONE), `${farServer.url}r/${room.code}`, "Bo");
  await near.press("Start");
  await expect(near.page.locator(".scoreboard li", { hasText: "Bo" }).locator(".ping")).toHaveText(
    /^3\d\d ms$/,
  );
  await expect(far.tiles).toHaveCount(2);
  await far.press("Menu");
  await far.manage("Mei");
  await expect(far.page.getByText(/^Ping: \d\d? ms$/)).toBeVisible();
  await expect(far.page.locator(".scoreboard li", { hasText: "Mei" }).locator(".ping")).toBeEmpty();
  for (let sheets = 2; sheets > 0; sheets--) await far.press("Close");

  await bothClaim(room, [near, far]);
  await expect(far.myScore).toHaveText("1");
  const farScores = await far.myScore.evaluateHandle((score) => {
    const seen = [];
    new MutationObserver(() => seen.push(score.textContent)).observe(score, { childList: true });
    return seen;
  });
  near.wire.incoming = (message) => {
    if (message.type === "matched") far.wire.release();
    return message;
  };
  near.wire.release();

  await expect(far.heading).toHaveText("You win!");
  await expect(near.heading).toHaveText("Bo wins!");
  const [won] = await far.photos();
  const [, margin] = /^Photo finishYou beat Mei by (\d+ ms)$/.exec(won);
  expect(await near.photos()).toEqual([`Photo finishBo beat you by ${margin}`]);
  expect(await farScores.jsonValue()).toEqual([]);
});

test("a close call that moves no point is shown to both, and to a spectator", async ({ server, open }) => {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const mei = await contender(await open(), room.url, "Mei");
  const bo = await contender(await open(PHONE), room.url, "Bo");
  const kai = await open(PHONE);
  await kai.watch(room.url, "Kai");
  const seen = await kai.noteEach(".photo");
  await mei.press("Start");
  await bothClaim(room, [mei, bo]);
  mei.wire.release();
  bo.wire.release();

  await expect.poll(seen).toHaveLength(1);
  const [, name, loserName, margin] = /^Photo finish(\w+) beat (\w+) by (.+)$/.exec((await seen())[0]);
  const [winner, loser] = name === "Mei" ? [mei, bo] : [bo, mei];
  await expect.poll(winner.photos).toEqual([`Photo finishYou beat ${loserName} by ${margin}`]);
  await expect.poll(loser.photos).toEqual([`Photo finish${name} beat you by ${margin}`]);
  await expect(winner.myScore).toHaveText("1");
  await expect(loser.myScore).toHaveText("0");
});
