import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const STACK = `
  1 2 2 1
  3 3 4 4
  5 5 6 6`;

/** Waits until the page has the server's tiles and no others, each on its cell. The board must not be turned. */
async function expectInPlace(player, room) {
  const { tiles } = (await room.read()).board;
  const drawn = () =>
    player.tiles.evaluateAll((all) =>
      all.map((el) => {
        const corner = el.closest(".tiles").getBoundingClientRect();
        const { x, y, width, height } = el.getBoundingClientRect();
        return `${el.dataset.tile} at ${(y - corner.y) / height + 1},${(x - corner.x) / width + 1}`;
      }),
    );
  await expect
    .poll(async () => (await drawn()).sort())
    .toEqual(tiles.map(({ id, row, col }) => `${id} at ${row},${col}`).sort());
}

test("tiles glide down before the server has heard of my pair, and stay there", async ({ duel }) => {
  const { room, mei, wire, at } = await duel({ board: STACK, gravity: "down" }, { wired: true });
  const below = await mei.tile(at(2, 1)).boundingBox();
  const glides = await mei.noteEach(".line.mine", () =>
    document
      .getAnimations()
      .filter(({ effect }) => effect.target.querySelector("[data-tile]") && !effect.target.matches(".dealt"))
      .map(({ effect }) => ({
        from: effect.getKeyframes()[0].transform,
        tiles: effect.target.querySelectorAll("[data-tile]").length,
      })),
  );
  wire.holdClaims();
  await mei.tap(at(3, 1), at(3, 2));
  await expect.poll(() => mei.tile(at(1, 1)).boundingBox()).toEqual(below);
  const column = { from: "translate(0%, -100%)", tiles: 2 };
  expect(await glides()).toEqual([[column, column]]);

  wire.release();
  await expect.poll(async () => (await room.read()).players[0].score).toBe(1);
  await expect(mei.tile(at(1, 1))).toHaveAccessibleName("Apple, row 2, column 1");
});

test("my selection follows its tile when a rival's pair makes it fall", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: STACK, gravity: "down" });
  await mei.tap(at(2, 1));
  await bo.claim(at(3, 1), at(3, 2));
  await expect(mei.selected).toHaveAccessibleName("Cherries, row 3, column 1");
  await mei.tap(at(2, 2));
  await expect(mei.myScore).toHaveText("1");
});

test("a pair that a rival's fall has blocked comes back, with the reason", async ({ duel }) => {
  const board = `
    1 1 3 4
    2 2 4 3
    5 6 6 5`;
  const { mei, bo, wire, at } = await duel({ board, gravity: "down", ring: false }, { wired: true });
  const callouts = await mei.noteEach(".callout");
  wire.holdClaims();
  await mei.tap(at(2, 1), at(2, 2));
  await bo.claim(at(3, 2), at(3, 3));
  wire.release();
  await expect.poll(callouts).toEqual(["A tile moved into the way"]);
  await expect(mei.myScore).toHaveText("0");
  await expect(mei.tiles).toHaveCount(10);
});

for (const gravity of ["up", "left", "in-horizontal", "out-vertical"]) {
  test(`under gravity ${gravity}, each tile is drawn on its cell`, async ({ duel }) => {
    const { room, mei } = await duel({ rows: 6, cols: 10, gravity, seed: 1 });
    for (let pairs = 0; pairs < 6; pairs++) await mei.takePair(room);
    await expectInPlace(mei, room);
  });
}

test("tiles that fell on a refused pair go back up", async ({ duel }) => {
  const { room, mei, wire, at } = await duel({ board: STACK, gravity: "down" }, { wired: true });
  wire.holdClaims();
  wire.outgoing = (command) => (command.type === "claim" ? { ...command, round: 99 } : command);
  await mei.tap(at(2, 1), at(2, 2));
  await expect(mei.tiles).toHaveCount(10);
  wire.release();
  await expectInPlace(mei, room);
});

test("a large board is dealt and shuffled in full, and the keyboard keeps its cell", async ({ duel }) => {
  const { room, mei } = await duel({ mode: "coop", rows: 16, cols: 30, gravity: "down", seed: 1 });
  await expectInPlace(mei, room);
  await mei.page.getByRole("button", { name: /, row 9, column 30$/ }).focus();
  const news = await mei.noteEach(".news");
  await mei.page.getByRole("button", { name: /^Shuffle/ }).dispatchEvent("click");
  await expect.poll(news).toHaveLength(1);
  await expectInPlace(mei, room);
  await expect(mei.page.locator(".tile:focus")).toHaveAccessibleName(/, row 9, column 30$/);
});

test("with reduced motion, tiles land without gliding", async ({ duel }) => {
  const { mei } = await duel(
    { board: STACK, gravity: "down" },
    { device: { ...PHONE, reducedMotion: "reduce" } },
  );
  await expect(mei.tiles.first()).toHaveCSS("transition-duration", "0s");
});

test("on a phone that turns the board, down is down, and a laptop is told what it will see", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ seed: 1 });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await (await open()).join(room.url, "Bo");
  await mei.press("More options");
  await mei.press(mei.option("Gravity", "Tiles fall down"));
  await expect(bo.terms).toHaveText(["8×14 · 56 pairs", "Tiles slide right"]);

  // A shape is square, and is never turned.
  await mei.press("Heart");
  await expect(bo.terms).toHaveText(["Heart · 36 pairs", "Tiles fall down"]);
  await mei.press("6×10 Quick");
  await mei.press("Done");
  await expect(mei.terms).toHaveText(["6×10 · 30 pairs", "Tiles fall down"]);

  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(60);
  await expect(mei.page.locator(".floor")).toHaveAttribute("data-gravity", "down");
  await expect(bo.page.locator(".floor")).toHaveAttribute("data-gravity", "right");
  for (let pairs = 0; pairs < 4; pairs++) await mei.takePair(room);
  await expect(mei.page.getByRole("button", { name: /, row 10,/ })).toHaveCount(6);
});
