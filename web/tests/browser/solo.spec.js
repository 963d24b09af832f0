import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { clearBoard, gauge, roomOf, soloWith } from "../harness/solo.js";
import { Wire } from "../harness/wire.js";

/** After 1 1, the rest block each other. */
const DEAD_END = { board: "1 1\n2 3\n3 2", ring: false };

for (const store of ["SQLite", "Redis"]) {
  test(`solo is one tap away, and an unfinished game outlasts the server, on ${store}`, async ({
    startServer,
    redis,
    open,
  }) => {
    const server = await startServer(...(store === "Redis" ? ["--redis", redis.url] : []));
    const mei = await open(PHONE);
    await mei.page.goto(server.url);
    await mei.press("Solo");
    await mei.press("Skip");
    await expect(mei.tiles).toHaveCount(84);
    for (const part of [mei.tiles.first(), mei.tiles.last(), mei.button("New")])
      await expect(part).toBeInViewport({ ratio: 1 });
    const room = await roomOf(mei, server);
    await mei.takePair(room);

    await mei.page.goto(server.url);
    await expect(mei.button("Solo")).toHaveAccessibleDescription("Continue 41 pairs left");
    await server.kill("SIGTERM");
    await server.restart();
    await mei.page.goto(room.url);
    await expect(mei.heading).toHaveText("Paused");
    await expect(mei.page).toHaveURL(`${server.url}solo`);
    await mei.press("Resume");
    await expect(mei.tiles).toHaveCount(82);
    await expect(gauge(mei, "left")).toHaveText("41");
  });
}

test("undo, redo and restart retrace a game with gravity", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, { board: "2 3\n1 1\n2 3", gravity: "down" });
  const layout = () => mei.tiles.evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel).sort());
  const dealt = await layout();
  await expect(mei.button("Undo")).toBeDisabled();
  await mei.tap(3, 4);
  await expect(mei.button("Undo")).toBeEnabled();
  const fallen = await layout();

  await mei.press("Undo");
  await expect.poll(layout).toEqual(dealt);
  await expect(mei.page.locator(".gauges")).toContainText("Assisted");
  await mei.press("Redo");
  await expect.poll(layout).toEqual(fallen);
  await expect(mei.button("Redo")).toBeDisabled();

  await mei.press("Menu");
  await mei.press("Restart this deal");
  await mei.press("Restart");
  await expect.poll(layout).toEqual(dealt);
  await mei.takePair(room);
});

test("a hint owns up to a dead end, and being stuck offers a shuffle or an undo", async ({
  server,
  open,
}) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, DEAD_END);
  const stuck = mei.page.locator(".stuck");
  const toasts = await mei.noteEach(".toast");
  await expect(gauge(mei, "open")).toHaveText("1");
  await mei.press("Hint");
  await expect(mei.page.locator(".hinted")).toHaveCount(2);
  await expect.poll(toasts).toEqual([expect.stringContaining("can’t be cleared")]);

  await mei.tap(1, 2);
  await expect(gauge(mei, "open")).toHaveText("0");
  await mei.press(stuck.getByRole("button", { name: "Undo" }));
  await expect(stuck).toBeHidden();
  await mei.tap(1, 2);
  await mei.press(stuck.getByRole("button", { name: "Shuffle" }));
  await expect(stuck).toBeHidden();
  await clearBoard(mei, room);
  await expect(mei.heading).toHaveText("Board cleared!");
  expect(await mei.page.evaluate(() => localStorage["lianlian.soloBests"])).toBe("null");
});

for (const [end, rows] of [
  ["top", ["1 2", "2 1", "3 3", "0 0", "0 0", "0 0", "0 0"]],
  ["bottom", ["0 0", "0 0", "0 0", "0 0", "3 3", "1 2", "2 1"]],
]) {
  test(`the card that says I am stuck keeps off tiles at the ${end}`, async ({ server, open }) => {
    const mei = await open(PHONE);
    const room = await soloWith(mei, server, { board: rows.join("\n"), ring: false });
    await mei.tap(...(await room.read()).board.tiles.filter(({ kind }) => kind === 3).map(({ id }) => id));
    await expect(mei.page.locator(".stuck")).toBeVisible();
    for (const tile of await mei.tiles.all()) await tile.tap({ trial: true });
  });
}

test("a shuffle that would make a game assisted asks first", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, { rows: 4, cols: 4 });
  await mei.press("Shuffle");
  await mei.press("Cancel");
  expect((await room.read()).assisted).toBeFalsy();
  await mei.press("Shuffle");
  await mei.press(mei.page.locator(".sheet .primary"));
  await expect(mei.page.locator(".gauges")).toContainText("Assisted");
  await mei.press("Shuffle");
  await expect.poll(async () => (await room.read()).undos).toBe(2);
});

test("a pause hides the board, and so does hiding the tab", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, DEAD_END);
  await mei.press("Pause");
  await expect(mei.heading).toHaveText("Paused");
  await expect(mei.page.locator("[data-face]")).toHaveCount(0);
  await mei.press("Resume");
  await expect(mei.tiles).toHaveCount(6);

  await mei.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(mei.tiles).toHaveCount(0);
  expect((await room.read()).pausedAt).toBeGreaterThan(0);
});

test("a game is paused once under a run of sheets, and goes on after the last", async ({ server, open }) => {
  const mei = await open(LAPTOP);
  const wire = await Wire.onto(mei.page);
  const pauses = [];
  wire.incoming = (message) => {
    if (message.type === "paused" || message.type === "resumed") pauses.push(message.type);
    return message;
  };
  await soloWith(mei, server, DEAD_END);
  await mei.press("Menu");
  await expect(mei.tiles).toHaveCount(0);
  await mei.press("Help and keys");
  await mei.press("Learn in three moves");
  await expect(mei.page.locator(".interlude:visible")).toHaveCount(0);
  await mei.press("Skip");
  await expect(mei.tiles).toHaveCount(6);
  expect(pauses).toEqual(["paused", "resumed"]);

  for (const key of ["ArrowRight", "ArrowDown", "?"]) await mei.page.keyboard.press(key);
  await expect(mei.tiles).toHaveCount(0);
  await mei.page.keyboard.press("Escape");
  await expect(mei.tile(3)).toBeFocused();

  await mei.press("Menu");
  await expect(mei.tiles).toHaveCount(0);
  await mei.press("中文");
  await expect(mei.button("菜单")).toBeVisible();
  await expect(mei.tiles).toHaveCount(6);
});

test("a deal from the sheet that paused a game starts a running one", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, { rows: 4, cols: 4 });
  await mei.press("New");
  await expect(mei.tiles).toHaveCount(0);
  await mei.press("Deal");
  await expect(mei.tiles).toHaveCount(84);
  await mei.takePair(room);
});

test("a game that I paused stays paused when a sheet closes", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, DEAD_END);
  await mei.press("Pause");
  await expect(mei.heading).toHaveText("Paused");
  const { pausedAt } = await room.read();
  await mei.press("Menu");
  await mei.press("Close");
  await mei.press("Menu");
  expect((await room.read()).pausedAt).toBe(pausedAt);
});

test("keys work the tools, and a kind is marked by selecting or right-clicking", async ({ server, open }) => {
  const mei = await open(LAPTOP);
  await soloWith(mei, server, { board: "1 1 2 2\n3 1 1 3" });
  const marked = mei.page.locator(".marked");
  await mei.tile(3).click({ button: "right" });
  await expect(marked).toHaveCount(2);
  await mei.page.keyboard.press("m");
  await mei.tap(1);
  await expect(marked).toHaveCount(4);
  await mei.tap(2);
  await expect(marked).toHaveCount(0);

  await expect(mei.button("Undo")).toBeEnabled();
  for (const [key, tiles] of [
    ["Control+z", 8],
    ["y", 6],
    ["p", 0],
    ["p", 6],
  ]) {
    await mei.page.keyboard.press(key);
    await expect(mei.tiles).toHaveCount(tiles);
  }
});

test("best times are kept by size and gravity, with assisted games apart", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, { rows: 2, cols: 2 });
  await clearBoard(mei, room);
  await expect(mei.heading).toHaveText("Board cleared!");
  await expect(mei.page.locator(".bests")).toHaveCount(0);
  await mei.page.evaluate(() => {
    localStorage["lianlian.soloBests"] = localStorage["lianlian.soloBests"].replace(
      "}",
      ',"assisted":600000}',
    );
  });
  await mei.page.reload();
  await mei.press("New game");
  await mei.press("Hint");
  await clearBoard(mei, room);
  await expect(mei.page.locator(".bests")).toHaveText("Best assisted time!");
  await mei.press("Menu");
  await expect(mei.page.locator(".best-times tbody tr")).toHaveText([/^2×2(0:\d\d\.\d){2}$/]);
  await mei.press("Close");

  await mei.press("Change board");
  await expect(mei.page.locator(".new-game strong")).toHaveText([
    "6×14",
    "9×16",
    "8×18",
    "12×24",
    "14×26",
    "16×30",
  ]);
  const { width, height } = await mei.page.locator(".plan").last().boundingBox();
  expect(width / height).toBeCloseTo(16 / 30, 1);
  await mei.press(mei.page.getByRole("button", { name: "16×30" }));
  await mei.press("Tiles fall down");
  await mei.press("Deal");
  await expect(mei.tiles).toHaveCount(480);
  await expect(mei.page.locator(".floor")).toHaveAttribute("data-gravity", "down");
});

test("a room that has expired is replaced, in Chinese", async ({ server, open }) => {
  const mei = await open({ ...PHONE, locale: "zh-CN" });
  await mei.page.goto(server.url);
  await mei.page.evaluate(() => localStorage.setItem("lianlian.soloRoom", '"K7QM2X"'));
  await mei.press("单人模式");
  await mei.press("跳过");
  await clearBoard(mei, await roomOf(mei, server));
  await expect(mei.heading).toHaveText("全部连完！");
  await expect(mei.button("向好友下战书")).toBeVisible();
  expect(await mei.page.locator("body").innerText()).not.toMatch(/[a-z]/i);

  await mei.press("菜单");
  await mei.press("English");
  await expect(mei.button("Beat my time")).toBeVisible();
});

test("a time counts though the player left before its result", async ({ server, open }) => {
  const mei = await open(PHONE);
  const room = await soloWith(mei, server, { rows: 2, cols: 2 });
  await clearBoard(mei, room);
  await expect(mei.heading).toHaveText("Board cleared!");
  await mei.page.goto(server.url);
  await mei.page.evaluate(() => localStorage.removeItem("lianlian.soloBests"));

  await mei.press("Solo");
  await mei.press("Skip");
  await expect(mei.tiles).toHaveCount(4);
  expect(await mei.page.evaluate(() => localStorage["lianlian.soloBests"])).toContain('"unassisted":');
});
