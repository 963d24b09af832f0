import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const OPEN_BOARD = `
  1 1 2 2
  3 3 1 1
  4 4 5 5`;

/** Presses tiles in a single task, faster than any hand, and says what the page shows straight after. */
const pressAtOnce = (player, ...ids) =>
  player.page.evaluate((ids) => {
    for (const id of ids) document.querySelector(`[data-tile="${id}"]`).click();
    return {
      tiles: document.querySelectorAll("[data-tile]").length,
      lines: document.querySelectorAll(".line.mine").length,
    };
  }, ids);

test("a second tap that doesn't match becomes the selection, and a line may turn twice", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 2 3 4\n0 0 0 0\n0 0 0 0\n2 4 3 1" });
  await mei.tap(at(1, 1), at(4, 1));
  await expect(mei.selected).toHaveAttribute("data-tile", String(at(4, 1)));
  await expect(mei.tiles).toHaveCount(8);

  await mei.tap(at(1, 1), at(4, 4));
  await expect(mei.tiles).toHaveCount(6);
  await expect(mei.myScore).toHaveText("1");
});

test("a line goes round the outside with the ring", async ({ duel }) => {
  const { room, mei, at } = await duel({ board: "1 2 2 1\n3 3 4 4" });
  await mei.tap(at(1, 1), at(1, 4));
  await expect.poll(async () => (await room.read()).players[0].score).toBe(1);
});

test("without the ring the same pair is blocked, and shakes", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 2 2 1\n3 3 4 4", ring: false });
  await mei.tap(at(1, 1), at(1, 4));
  await expect(mei.tile(at(1, 1))).toHaveCSS("animation-name", "shake");
  await expect(mei.tile(at(1, 4))).toHaveCSS("animation-name", "shake");
  await expect(mei.tiles).toHaveCount(8);
});

test("my selection stays when a rival takes another pair", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: OPEN_BOARD });
  await mei.tap(at(1, 1));
  await bo.claim(at(3, 1), at(3, 2));
  await expect(mei.scoreOf("Bo")).toHaveText("1");
  await expect(mei.selected).toHaveAttribute("data-tile", String(at(1, 1)));
});

test("when a rival takes my selected tile, the selection clears and I see who", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: OPEN_BOARD });
  const callouts = await mei.noteEach(".callout");
  await mei.tap(at(1, 1));
  await bo.claim(at(1, 1), at(1, 2));
  await expect.poll(callouts).toEqual(["Bo took it"]);
  await expect(mei.selected).toHaveCount(0);
});

test("when a rival takes the partner I was reaching for, I see who", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: "1 1 1 1\n2 2 3 3" });
  const callouts = await mei.noteEach(".callout");
  await mei.tap(at(1, 1));
  await bo.claim(at(1, 2), at(1, 3));
  await expect.poll(callouts).toEqual(["Bo took it"]);
  await expect(mei.selected).toHaveAttribute("data-tile", String(at(1, 1)));
});

test("a reshuffle is announced, and a tap already on its way selects nothing", async ({ duel }) => {
  const { room, mei, bo, at } = await duel({ board: "1 2 3\n2 1 3", ring: true });
  await mei.tap(at(1, 1));
  const news = await mei.noteEach(".news", (el) => {
    document.querySelector("[data-tile]").click();
    return { text: el.textContent, selected: document.querySelectorAll(".tile.selected").length };
  });
  await bo.claim(at(1, 3), at(2, 3));
  await expect.poll(news).toEqual([{ text: "No moves left. Shuffled!", selected: 0 }]);
  await mei.takePair(room);
});

test("of three tiles of a kind tapped at once, two go and the third is selected", async ({ duel }) => {
  const { room, mei, at } = await duel({ board: OPEN_BOARD });
  await pressAtOnce(mei, at(1, 1), at(1, 2), at(2, 3));
  await expect.poll(async () => (await room.read()).players[0].score).toBe(1);
  await expect(mei.tiles).toHaveCount(10);
  await expect(mei.selected).toHaveAttribute("data-tile", String(at(2, 3)));
});

test("a tap on a vanishing tile does nothing, and the next pair works", async ({ duel }) => {
  const { mei, at } = await duel({ board: OPEN_BOARD }, { device: PHONE });
  const { x, y, width, height } = await mei.tile(at(1, 2)).boundingBox();
  await mei.tap(at(1, 1), at(1, 2));
  await mei.page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(mei.selected).toHaveCount(0);
  await mei.tap(at(1, 3), at(1, 4));
  await expect(mei.myScore).toHaveText("2");
});

test("the touch that takes a pair is kept from the browser, which might zoom on it", async ({ duel }) => {
  const { mei, at } = await duel({ board: OPEN_BOARD }, { device: PHONE });
  const touches = await mei.tile(at(1, 2)).evaluateHandle((tile) => {
    const events = [];
    tile.addEventListener("touchstart", (event) => events.push(event));
    return events;
  });
  await mei.tap(at(1, 1), at(1, 2));
  await expect
    .poll(() => touches.evaluate((all) => all.map((event) => event.defaultPrevented)))
    .toEqual([true]);
});

test("my pair goes before the server has heard of it, and counts once", async ({ duel }) => {
  const { room, mei, bo, wire, at } = await duel({ board: OPEN_BOARD }, { wired: true });
  wire.holdClaims();
  expect(await pressAtOnce(mei, at(1, 1), at(1, 2))).toEqual({ tiles: 10, lines: 1 });
  await expect(mei.myScore).toHaveText("1");
  expect((await room.read()).board.tiles).toHaveLength(12);

  const lines = await mei.noteEach(".line:not(.mine)");
  wire.release();
  await expect.poll(async () => (await room.read()).board.tiles).toHaveLength(10);
  await bo.claim(at(3, 1), at(3, 2));
  await expect(mei.scoreOf("Bo")).toHaveText("1");
  await expect(mei.myScore).toHaveText("1");
  expect(await lines()).toHaveLength(1);
});

test("a pair that the server refuses comes back", async ({ duel }) => {
  const { room, mei, wire, at } = await duel({ board: OPEN_BOARD }, { wired: true });
  wire.holdClaims();
  wire.outgoing = (command) => (command.type === "claim" ? { ...command, round: 99 } : command);
  await mei.tap(at(1, 1), at(1, 2));
  await expect(mei.tiles).toHaveCount(10);

  wire.release();
  await expect(mei.tiles).toHaveCount(12);
  await expect(mei.myScore).toHaveText("0");
  wire.outgoing = (command) => command;
  await mei.takePair(room);
});

test("when I lose a contested pair I see who got it, and lose nothing", async ({ duel }) => {
  const { room, mei, bo, wire, at } = await duel({ board: OPEN_BOARD }, { wired: true });
  await mei.takePair(room);
  const callouts = await mei.noteEach(".callout");
  // The note of a close call may be lost, and the refusal must then be reason enough.
  wire.incoming = (message) => (message.type === "photo" ? undefined : message);
  wire.holdClaims();
  await mei.tap(at(3, 1), at(3, 2), at(3, 3));
  await bo.claim(at(3, 1), at(3, 2));
  wire.release();

  await expect.poll(callouts).toEqual(["Bo was first"]);
  await expect(mei.myScore).toHaveText("1");
  await mei.tap(at(3, 4));
  await expect(mei.myScore).toHaveText("2");
});

test("a tile answers as the mouse goes down, and to the keyboard, once each", async ({ duel }) => {
  const { mei, at } = await duel({ board: OPEN_BOARD });
  await mei.tile(at(1, 1)).hover();
  await mei.page.mouse.down();
  await expect(mei.selected).toHaveAccessibleName("Apple, row 1, column 1");
  await mei.page.mouse.up();
  await expect(mei.selected).toHaveCount(1);

  await mei.tile(at(1, 1)).press("Space");
  await expect(mei.selected).toHaveCount(0);
  await mei.tile(at(1, 1)).press("Enter");
  await mei.tile(at(1, 2)).press("Enter");
  await expect(mei.myScore).toHaveText("1");
});

test("kinds that share a face show their numbers", async ({ duel }) => {
  const { mei } = await duel({ board: "1 1 37\n-35 -35 37" });
  expect((await mei.tiles.allTextContents()).sort()).toEqual(["", "", "-35", "-35", "37", "37"]);
});

test("a blocked pair shows the tiles in its way, or the turn too many", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 2 3 3\n2 1 4 5\n6 6 4 5\n7 7 2 2" }, { device: PHONE });
  const reasons = await mei.noteEach(".obstacle", (el) => ({
    words: el.querySelector(".callout").textContent,
    faults: el.querySelectorAll(".fault").length,
  }));
  await mei.tap(at(1, 1), at(2, 2));
  await expect.poll(reasons).toEqual([{ words: "1 tile is in the way", faults: 1 }]);
  await mei.tap(at(1, 2), at(2, 1));
  await expect.poll(reasons).toHaveLength(2);
  expect((await reasons())[1]).toEqual({ words: "That takes 3 turns. Two at most!", faults: 1 });
});

test("with forced colours, the selected tile keeps its ring", async ({ duel }) => {
  const { mei, at } = await duel({ board: OPEN_BOARD }, { device: { ...PHONE, forcedColors: "active" } });
  await mei.tap(at(1, 1));
  await expect(mei.selected.locator(".tile-body")).not.toHaveCSS("box-shadow", "none");
});

test("a device that answers taps late sheds a pair's effects, and still shows its line", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 1 2 2\n3 3 4 4\n5 5 6 6", gravity: "down" });
  const moving = await mei.noteEach(
    ".line.mine",
    (line) => line.closest(".mat").getAnimations({ subtree: true }).length,
  );
  await mei.tap(at(1, 1), at(1, 2));

  await mei.page.evaluate(() => {
    const dawdle = () => {
      for (const end = performance.now() + 60; performance.now() < end; );
    };
    addEventListener("pointerdown", dawdle, true);
  });
  for (let i = 0; i < 3; i++) await mei.tap(at(2, 1), at(2, 1));
  await expect(mei.page.locator(".effects .line, .ghost")).toHaveCount(0);
  await mei.tap(at(3, 1), at(3, 2));
  expect(await moving()).toEqual([expect.any(Number), 0]);
  expect((await moving())[0]).toBeGreaterThan(0);
  await expect(mei.page.locator(".line")).toHaveCount(0);
});
