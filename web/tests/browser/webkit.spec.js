import { test as base, expect } from "../harness/fixtures.js";
import { LAPTOP, openPair } from "../harness/player.js";
import { WebKit } from "../harness/webkit.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use, info) => {
    const webkit = new WebKit();
    try {
      await webkit.start();
      await use(webkit);
      await webkit.screenshot(info.outputPath("last.png"));
      expect(await webkit.errors()).toEqual([]);
    } finally {
      await webkit.dispose();
    }
  },
});

test.skip(process.platform !== "linux", "WebKitGTK and its driver are for Linux.");
test.slow();

/** MiniBrowser's window goes no narrower. */
const NARROW = { width: 480, height: 760 };

async function join(webkit, room, size) {
  await webkit.resize(size);
  await webkit.open(room.url);
  await webkit.press(".name-form .primary");
  await expect.poll(() => webkit.count(".lobby")).toBe(1);
}

/** Takes a pair from a board that has this many tiles. A tap is made again if a shuffle had it ignored. */
async function takePair(webkit, board, press) {
  const [a, b] = openPair(board, true).map((id) => `.race > .board [data-tile="${id}"]`);
  await expect.poll(() => webkit.count(".race > .board [data-tile]")).toBe(board.tiles.length);
  // The driver would click where a falling tile was.
  const falling = () => document.querySelector(".race .tiles").getAnimations({ subtree: true }).length;
  await expect.poll(() => webkit.evaluate(falling)).toBe(0);
  await expect(async () => {
    await press(a);
    await expect.poll(() => webkit.count(`${a}[aria-pressed=true]`), { timeout: 5000 }).toBe(1);
  }).toPass({ timeout: 30_000 });
  await press(b);
}

test("WebKit races Chromium to a result, by mouse and by keyboard, through a reload", async ({
  server,
  open,
  webkit,
}, info) => {
  const room = await server.createRoom({ board: "1 1 2 2\n3 3 4 4\n5 5 6 6", gravity: "down", countdown: 1 });
  const mei = await (await open()).join(room.url, "Mei");
  await join(webkit, room, LAPTOP.viewport);
  await webkit.screenshot(info.outputPath("lobby.png"));
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(12);
  await mei.takePair(room);
  const rowsBelowHers = () => {
    const [mine, hers] = [".mine", ":not(.mine)"].map((row) =>
      document.querySelector(`.scoreboard li${row}`).getBoundingClientRect(),
    );
    return (mine.top - hers.top) / hers.height;
  };

  const byMouse = (tile) => webkit.press(tile);
  const byKeyboard = (tile) => webkit.type(tile, " ");
  for (const [i, press] of [byMouse, byKeyboard, byMouse, byKeyboard, byMouse].entries()) {
    if (i === 2) {
      await webkit.reload();
      await expect.poll(() => webkit.text(".scoreboard .mine .score")).toBe("2");
      await webkit.screenshot(info.outputPath("race.png"));
    }
    await takePair(webkit, (await room.read()).board, press);
    await expect.poll(async () => (await room.read()).players[1].score).toBe(i + 1);
    // The second pair takes the lead.
    await expect.poll(() => webkit.evaluate(rowsBelowHers)).toBeCloseTo(i === 0 ? 1 : -1);
  }
  await expect.poll(() => webkit.text(".result h1")).toBe("You win!");
  expect((await room.read()).players).toHaveLength(2);
});

test("WebKit earns an item in a battle, keeps it through a reload, uses it and ends the round", async ({
  server,
  extra,
  webkit,
}, info) => {
  // Each row is of one kind, so that any two neighbours are a pair.
  const board = Array.from({ length: 6 }, (_, row) => `${row + 1} `.repeat(10)).join("\n");
  const room = await server.createRoom({ mode: "battle", board });
  await join(webkit, room, NARROW);
  const bo = await extra(room, "Bo");
  await webkit.press(".start-bar .primary");
  await expect.poll(async () => (await room.read()).phase).toBe("playing");
  await bo.takePair();

  const me = async () => (await room.read()).players[0];
  let { tiles, ...size } = (await room.read()).board;
  for (let pairs = 1; (await me()).items.length === 0; pairs++) {
    const taken = openPair({ ...size, tiles }, true);
    await takePair(webkit, { ...size, tiles }, (tile) => webkit.press(tile));
    await expect.poll(async () => (await me()).score).toBe(pairs);
    tiles = tiles.filter(({ id }) => !taken.includes(id));
  }

  await webkit.reload();
  await expect.poll(() => webkit.count(".race > .board [data-tile]")).toBe(tiles.length);
  await expect.poll(() => webkit.count(".slot:not(:empty)")).toBe(1);
  await webkit.screenshot(info.outputPath("battle.png"));
  await webkit.press(".slot:not(:empty)");
  await expect.poll(async () => (await me()).items).toEqual([]);

  await webkit.press("[aria-label=Menu]");
  await webkit.pressButton("End round");
  await webkit.press(".sheet .primary");
  await expect.poll(() => webkit.count(".standings .award strong")).toBe(2);
  await webkit.screenshot(info.outputPath("result.png"));
  await webkit.pressButton("Share");
  await expect.poll(() => webkit.count(".poster")).toBe(1);
  await webkit.screenshot(info.outputPath("share.png"));
});
