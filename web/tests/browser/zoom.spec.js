import { audit } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { soloWith } from "../harness/solo.js";

const HUGE = { board: Array.from({ length: 30 }, (_, row) => `${row + 1} `.repeat(30)).join("\n") };

async function hugeBoard(duel) {
  const game = await duel(HUGE, { device: PHONE });
  await expect(game.mei.button("Zoom in")).toBeVisible();
  return game;
}

async function middleOf(tile) {
  const { x, y, width, height } = await tile.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

/**
 * Waits until the screen shows what the document holds. Chromium pans by what it last drew, and 900 tiles are
 * in the document well before they are drawn. A screenshot waits for a new frame.
 */
const drawn = (page) => page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });

/** Moves fingers across the screen. `fingers` gives where they are, from 0 at the start to 1 at the end. */
async function gesture({ page }, fingers) {
  await drawn(page);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", fingers(0));
  for (let i = 1; i <= 8; i++) await send("touchMove", fingers(i / 8));
  await send("touchEnd", []);
}

test("a pinch zooms about the fingers and selects nothing, and taps stay exact", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  const { x, y, width } = await middleOf(mei.tile(at(8, 6)));
  await gesture(mei, (t) => [-1, 1].map((side) => ({ x: x + side * (40 + 20 * t), y })));
  await expect
    .poll(() => middleOf(mei.tile(at(8, 6))))
    .toEqual({ x: expect.closeTo(x, -0.6), y: expect.closeTo(y, -0.6), width: width * 1.5 });
  await expect(mei.selected).toHaveCount(0);

  await mei.page.touchscreen.tap(x, y);
  await expect(mei.selected).toHaveAttribute("data-tile", String(at(8, 6)));
});

test("a pinch on a board that shows whole takes no pair", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  await mei.press("Whole board");
  const fingers = [await middleOf(mei.tile(at(1, 10))), await middleOf(mei.tile(at(1, 20)))];
  await gesture(mei, (t) => fingers.map(({ x, y }, i) => ({ x: x + i * 60 * t, y })));
  await expect(mei.button("Zoom out")).toBeEnabled();
  await expect(mei.tiles).toHaveCount(900);
});

test("a drag pans and selects nothing", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  await gesture(mei, (t) => [{ x: 300 - 200 * t, y: 500 - 300 * t }]);
  await expect(mei.tile(at(1, 1))).not.toBeInViewport();
  await expect(mei.selected).toHaveCount(0);
});

test("buttons show the whole board, and come closer again", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  await mei.press("Whole board");
  for (const id of [at(1, 1), at(30, 30)]) await expect(mei.tile(id)).toBeInViewport({ ratio: 1 });
  await expect(mei.button("Zoom out")).toBeDisabled();
  await mei.press("Zoom in");
  await mei.press("Zoom in");
  await expect(mei.tile(at(1, 1))).not.toBeInViewport();
  await expect(mei.tile(at(15, 15))).toBeInViewport();
});

test("the view follows the keyboard", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  for (const key of ["ArrowRight", "End"]) await mei.page.keyboard.press(key);
  await expect(mei.tile(at(1, 30))).toBeInViewport({ ratio: 1 });
});

test("tiles that are small for a finger can be zoomed, but start whole and answer as it lands", async ({
  duel,
}) => {
  const { mei, at } = await duel({ rows: 12, cols: 20, seed: 1 }, { device: PHONE });
  await expect(mei.button("Whole board")).toBeDisabled();
  for (const id of [at(1, 1), at(12, 20)]) await expect(mei.tile(id)).toBeInViewport({ ratio: 1 });
  const { x, y, width } = await middleOf(mei.tile(at(6, 10)));
  const session = await mei.page.context().newCDPSession(mei.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expect(mei.selected).toHaveCount(1);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await mei.press("Zoom in");
  expect((await middleOf(mei.selected)).width).toBeGreaterThan(width);
});

test("tiles of that size need no zoom for a mouse", async ({ duel }) => {
  const { mei } = await duel(
    { rows: 12, cols: 20 },
    { device: { viewport: PHONE.viewport, locale: "en-GB" } },
  );
  await expect(mei.tiles).toHaveCount(240);
  await expect(mei.button("Zoom in")).toBeHidden();
});

test("a board that fits has no zoom", async ({ duel }) => {
  const { mei } = await duel({}, { device: PHONE });
  await expect(mei.button("Zoom in")).toBeHidden();
});

test("a hint brings both of its tiles into view", async ({ duel }) => {
  // The only pair is at the two ends of the last row.
  const cells = Array.from({ length: 30 }, () => Array(30).fill(0));
  cells[29][0] = cells[29][29] = 1;
  const { mei } = await duel(
    { mode: "coop", board: cells.map((line) => line.join(" ")).join("\n") },
    { device: PHONE },
  );
  await expect(mei.button("Zoom in")).toBeVisible();
  await mei.press(mei.page.getByRole("button", { name: /^Hint/ }));
  const hinted = mei.page.locator(".hinted");
  await expect(hinted).toHaveCount(2);
  for (const tile of await hinted.all()) await expect(tile).toBeInViewport({ ratio: 1 });
});

for (const mode of ["solo", "coop"]) {
  test(`in ${mode}, Hint brings a pair that was panned away back into view, and spends nothing`, async ({
    server,
    open,
    duel,
  }) => {
    const cells = Array.from({ length: 30 }, () => Array(30).fill(0));
    cells[29][28] = cells[29][29] = 1;
    const board = cells.map((line) => line.join(" ")).join("\n");
    const game =
      mode === "coop" ? await duel({ mode, board }, { device: PHONE }) : { mei: await open(PHONE) };
    const { mei, room = await soloWith(mei, server, { board }) } = game;
    const hint = mei.page.getByRole("button", { name: /^Hint/ });
    const hinted = mei.page.locator(".hinted").last();
    await expect(mei.button("Zoom in")).toBeVisible();
    await mei.press(hint);
    await expect(hinted).toBeInViewport({ ratio: 1 });
    const before = await room.read();

    await mei.page.locator(".viewport").evaluate((el) => el.scrollTo(0, 0));
    await expect(hinted).not.toBeInViewport();
    await mei.press(hint);
    await expect(hinted).toBeInViewport({ ratio: 1 });
    expect(await room.read()).toEqual(before);
  });
}

test("a pinch's first finger leaves the selection as it was", async ({ duel }) => {
  const { mei, at } = await hugeBoard(duel);
  for (const chosen of [[], [at(20, 20)]]) {
    await mei.press("Whole board");
    await mei.tap(...chosen);
    const fingers = [await middleOf(mei.tile(at(5, 10))), await middleOf(mei.tile(at(9, 20)))];
    await gesture(mei, (t) => fingers.map(({ x, y }, i) => ({ x: x + i * 60 * t, y })));
    await expect(mei.button("Zoom out")).toBeEnabled();
    expect(await mei.selected.evaluateAll((all) => all.map((el) => Number(el.dataset.tile)))).toEqual(chosen);
  }
});

test("a replay starts whole, and is zoomed by a pinch, a button or a key", async ({ server, duel }) => {
  const { room, mei, bo } = await hugeBoard(duel);
  await bo.takePair();
  await mei.press("Menu");
  await mei.press("End round");
  await mei.press(mei.page.locator(".sheet .primary"));
  await expect(mei.page.locator(".standings")).toBeVisible();
  await mei.page.goto(`${server.url}replay/${(await room.read()).replay}`);
  await expect(mei.button("Whole board")).toBeDisabled();
  // The result lies over the board once the replay has run to its end.
  await expect(mei.page.locator(".outcome")).toBeVisible();
  await mei.page.getByRole("slider").fill("0");

  const tile = mei.page.locator(".tile").last();
  const view = mei.page.getByRole("group", { name: "Board", exact: true });
  const { x, y } = await middleOf(view);
  for (const zoom of [
    () => gesture(mei, (t) => [-1, 1].map((side) => ({ x: x + side * (40 + 40 * t), y }))),
    () => mei.press("Zoom in"),
    () => view.press("+"),
  ]) {
    const { width } = await middleOf(tile);
    await zoom();
    await expect.poll(async () => (await middleOf(tile)).width).toBeGreaterThan(width);
  }
  const scrolled = () => view.evaluate((el) => el.scrollLeft);
  await drawn(mei.page);
  const before = await scrolled();
  // The scroll is animated, and a change of layout can cancel it.
  await expect.poll(() => view.press("ArrowLeft").then(scrolled)).toBeLessThan(before);
  await audit(mei, ".zoom-bar");
});

test("a spectator can zoom the board that they follow", async ({ server, open, extra }) => {
  const room = await server.createRoom({ ...HUGE, mode: "sprint" });
  const bo = await extra(room, "Bo");
  const mei = await (await open(PHONE)).watch(room.url, "Mei");
  await bo.send({ type: "start" });
  await mei.press(mei.page.locator(".following").getByRole("button", { name: "Zoom in" }));
  await expect(mei.page.locator(".following .tile").first()).not.toBeInViewport();
});
