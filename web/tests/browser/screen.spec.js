import { FACES } from "../../static/board/faces.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((el) => el.getBoundingClientRect().toJSON()));

for (const { name, viewport, across } of [
  { name: "turns upright on a phone", viewport: { width: 390, height: 664 }, across: 8 },
  { name: "lies flat on a phone held sideways", viewport: { width: 844, height: 390 }, across: 14 },
]) {
  test(`the default board ${name}, and fits with tiles of 36 px or more`, async ({ duel }) => {
    const { mei } = await duel({ seed: 1 }, { device: { ...PHONE, viewport } });
    const boxes = await boxesOf(mei.tiles);
    expect(boxes).toHaveLength(112);
    expect(new Set(boxes.map(({ x }) => x)).size).toBe(across);
    expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(36);
    expect(Math.min(...boxes.flatMap(({ x, y }) => [x, y]))).toBeGreaterThan(0);
    expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThan(viewport.width);
    expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBeLessThan(viewport.height);

    const page = await mei.page
      .locator("html")
      .evaluate((el) => ({ width: el.scrollWidth, height: el.scrollHeight }));
    expect(page).toEqual(viewport);
    await expect(mei.page.locator(".board")).toHaveCSS("touch-action", "none");
  });
}

test("a board too big for a phone scrolls, and can be played to its far corner", async ({ duel }) => {
  const board = Array.from({ length: 30 }, (_, row) => `${row + 1} `.repeat(30)).join("\n");
  const { mei, at } = await duel({ board }, { device: PHONE });
  await expect(mei.button("Zoom in")).toBeVisible();
  await expect(mei.tile(at(30, 30))).not.toBeInViewport();
  await mei.tap(at(30, 30), at(30, 29));
  await expect(mei.myScore).toHaveText("1");
});

test("after a resize, a line round the outside ends on the tiles' centres and is not clipped", async ({
  duel,
}) => {
  const { mei, at } = await duel({ board: "1 2 2 3 3 1\n4 4 5 5 6 6" });
  await mei.page.setViewportSize({ width: 400, height: 500 });
  await expect(mei.tile(at(1, 6))).toHaveAccessibleName("Apple, row 6, column 1");
  const centres = [];
  for (const id of [at(1, 1), at(1, 6)]) {
    const { x, y, width, height } = await mei.tile(id).boundingBox();
    centres.push({ x: expect.closeTo(x + width / 2, 0), y: expect.closeTo(y + height / 2, 0) });
  }

  const lines = await mei.noteEach(".line-casing", (el) => ({
    points: Array.from(el.points, (point) => point.matrixTransform(el.getScreenCTM())).map(({ x, y }) => ({
      x,
      y,
    })),
    width: Number.parseFloat(getComputedStyle(el).strokeWidth.replace("calc(", "")),
  }));
  await mei.tap(at(1, 1), at(1, 6));
  const [{ points, width }] = await lines();
  const [mat] = await boxesOf(mei.page.locator(".mat"));
  const [tiles] = await boxesOf(mei.page.locator(".tiles"));

  const lane = points[1].x;
  expect(points).toEqual([
    centres[0],
    { x: lane, y: centres[0].y },
    { x: lane, y: centres[1].y },
    centres[1],
  ]);
  expect(lane - width / 2).toBeGreaterThanOrEqual(mat.left);
  expect(lane + width / 2).toBeLessThanOrEqual(tiles.left);
});

test("without colour, kinds and players still differ in their drawings", async ({ duel, extra }) => {
  const board = FACES.map((_, i) => `${i + 1} ${i + 1}${i % 3 === 2 ? "\n" : " "}`).join("");
  const { room, mei } = await duel({ board });
  for (let i = 3; i <= 8; i++) await extra(room, `Guest ${i}`);
  await expect(mei.page.locator(".scoreboard li")).toHaveCount(8);

  const shapesIn = (selector) =>
    mei.page.locator(selector).evaluateAll((uses) => {
      const symbols = uses.map((use) =>
        document.querySelector(use.getAttribute("href") ?? `#${use.dataset.face}`),
      );
      return new Set(symbols.map((symbol) => symbol.innerHTML.replace(/ (fill|stroke)="[^"]*"/g, ""))).size;
    });
  expect(await shapesIn("[data-tile] [data-face]")).toBe(36);
  expect(await shapesIn(".scoreboard .badge use")).toBe(8);
});

test("the home page teaches the rule on tiles that can't be mistaken for a game", async ({
  server,
  open,
}) => {
  const visitor = await open(PHONE);
  await visitor.page.goto(server.url);
  await expect(visitor.button("Enter a code")).toBeInViewport({ ratio: 1 });
  const accent = await visitor
    .button("Play with friends")
    .evaluate((el) => getComputedStyle(el).backgroundColor);
  await expect(visitor.button("Play now")).toHaveCSS("border-color", accent);
  const lines = await visitor.noteEach(".example .line", (el) => el.getBoundingClientRect().toJSON());
  await expect.poll(lines).not.toHaveLength(0);
  const [{ left, right }] = await lines();
  const [mat] = await boxesOf(visitor.page.locator(".mat"));
  expect(left).toBeGreaterThan(mat.left);
  expect(right).toBeLessThan(mat.right);
  await expect(visitor.tiles).toHaveCount(0);
});
