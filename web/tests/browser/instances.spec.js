import { Balancer } from "../harness/balancer.js";
import { test as base, expect } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";

const test = base.extend({
  /** A round on two instances. Mei hosts through the one that made the room, for as long as it lives. */
  race: async ({ redis, startServer, open }, use) => {
    const [first, second] = [
      await startServer("--redis", redis.url),
      await startServer("--redis", redis.url),
    ];
    const balancer = await Balancer.start(first, second);
    const room = second.room((await first.createRoom({ rows: 2, cols: 6, seed: 1 })).code);

    const mei = await (await open(LAPTOP)).join(`${balancer.url}r/${room.code}`, "Mei");
    const bo = await (await open(PHONE)).join(room.url, "Bo");
    await mei.press("Start");
    await expect(bo.tiles).toHaveCount(12);
    for (const player of [mei, bo]) await player.takePair(room);

    await use({ redis, first, room, mei, bo });
    balancer.dispose();
  },
});

async function expectMeiToWin({ mei, bo }) {
  await expect(mei.heading).toHaveText("You win!");
  await expect(bo.ranking).toHaveText([/Mei.*4 pairs/, /Bo.*2 pairs/]);
}

test("two browsers race on two instances, one of which is killed mid-round", async ({ race }) => {
  const { first, room, mei, bo } = race;
  const [meiWarned, boWarned] = [await mei.noteEach(".banner"), await bo.noteEach(".banner")];

  await first.kill();
  await bo.takePair(room);
  await expect(mei.scoreOf("Bo")).toHaveText("2");
  for (let i = 0; i < 3; i++) await mei.takePair(room);

  await expectMeiToWin(race);
  expect(await meiWarned()).toContain("No connection. Reconnecting…");
  expect(await boWarned()).toEqual([]);
});

test("while Redis is down both pages say so, and the round goes on when it is back, empty", async ({
  race,
}) => {
  const { redis, room, mei, bo } = race;
  await redis.kill();
  for (const player of [mei, bo]) {
    await expect(player.banner).toHaveText("The server can’t reach its storage. Play resumes by itself.");
  }

  await redis.start();
  for (const player of [mei, bo]) await expect(player.banner).toBeHidden();
  for (const player of [bo, mei, mei, mei]) await player.takePair(room);
  await expectMeiToWin(race);
});
