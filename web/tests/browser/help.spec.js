import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const lessonOf = ({ page }) => page.getByRole("dialog", { name: "Learn in three moves" });

test("a first game teaches the rule in three moves, and only once", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  await mei.press("Solo");
  const lesson = lessonOf(mei);
  for (const move of [1, 2, 3]) {
    await expect(lesson).toContainText(`Move ${move} of 3`);
    await mei.press(lesson.locator(".hinted").first());
    await mei.press(lesson.locator(".hinted").last());
  }
  await mei.press("Let’s play");
  await expect(mei.tiles).toHaveCount(84);

  await mei.page.goto(server.url);
  await mei.press("Solo");
  await expect(mei.page.locator(".room.for-one")).toBeVisible();
});

test("an invite leads straight to its room, where the lesson gives way to a round", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const host = await extra(room, "Bo");
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await expect(lessonOf(mei)).toBeHidden();
  await mei.press("New here? Learn in three moves");
  await expect(lessonOf(mei)).toBeVisible();
  await host.send({ type: "start" });
  await expect(lessonOf(mei)).toBeHidden();
  await mei.takePair(room);
});

test("the lesson can be played by keyboard", async ({ duel }) => {
  const { mei } = await duel({});
  await mei.page.keyboard.press("?");
  await mei.button("Learn in three moves").press("Enter");
  await expect(lessonOf(mei).locator(".hinted")).toHaveCount(2);
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Space", "f", "Space"])
    await mei.page.keyboard.press(key);
  await expect(lessonOf(mei)).toContainText("Move 2 of 3");
  await expect(mei.page.locator(".race .selected")).toHaveCount(0);
});

test("? lists the keys, and Escape goes back to the tile", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 1 2 2" });
  for (const key of ["ArrowRight", "Space", "?"]) await mei.page.keyboard.press(key);
  await expect(mei.page.getByRole("dialog")).toContainText("Move from tile to tile");
  await mei.page.keyboard.press("Escape");
  await expect(mei.tile(at(1, 1))).toBeFocused();
  await expect(mei.selected).toHaveCount(1);
});

test("on a phone, help keeps the keys folded until they are asked for", async ({ server, open }) => {
  const mei = await (await open(PHONE)).join((await server.createRoom()).url, "Mei");
  await mei.page.keyboard.press("?");
  await expect(mei.button("Learn in three moves").last()).toBeVisible();
  await expect(mei.page.getByText("Move from tile to tile")).toBeHidden();
  await mei.press(mei.page.locator("summary"));
  await expect(mei.page.getByText("Move from tile to tile")).toBeVisible();
});

test("the home page's example can be paused", async ({ server, open }) => {
  const { page } = await open(PHONE);
  await page.clock.install();
  await page.goto(server.url);
  const tiles = page.locator(".example .tile");
  await page.getByRole("button", { name: "Pause" }).click();
  const left = await tiles.count();
  await page.clock.runFor(6000);
  await expect(tiles).toHaveCount(left);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => tiles.count()).toBeLessThan(left);
});

test("? doesn't end a lesson", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  await mei.press("Solo");
  await expect(lessonOf(mei).locator(".hinted")).toHaveCount(2);
  await mei.page.keyboard.press("?");
  await mei.press(lessonOf(mei).locator(".hinted").first());
  await mei.press(lessonOf(mei).locator(".hinted").last());
  await expect(mei.page.locator("dialog")).toContainText("Move 2 of 3");
});

test("what is said while a sheet is open is said from within it", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  await mei.press("Solo");
  await expect(lessonOf(mei).locator("#spoken")).toContainText("row 2, column 1");
  await mei.page.keyboard.press("Escape");
  await expect(mei.tiles).toHaveCount(84);
  await expect(mei.page.locator("body > #spoken, body > #toasts")).toHaveCount(2);
});
