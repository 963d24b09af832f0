import { listen } from "../harness/ear.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const BOARD = { board: "1 1 2 2\n3 3 4 4\n5 5 6 6" };

test("a match rises with a streak and buzzes, and a rival's pair sounds too", async ({ duel }) => {
  const { mei, bo, at } = await duel(BOARD, { device: PHONE });
  const ear = await listen(mei);
  // Sound starts a moment after the first touch.
  await expect(async () => {
    await mei.tap(at(1, 1), at(1, 1));
    expect(await ear.tones()).not.toHaveLength(0);
  }).toPass();

  // In one task, so that a slow machine can't break the streak.
  await mei.page.evaluate(
    (ids) =>
      ids.map((id) =>
        document
          .querySelector(`[data-tile="${id}"]`)
          .dispatchEvent(new PointerEvent("click", { bubbles: true })),
      ),
    [at(1, 3), at(1, 4), at(2, 1), at(2, 2)],
  );
  const tones = await ear.tones();
  const [first, second] = [tones.slice(0, tones.length / 2), tones.slice(tones.length / 2)];
  expect(second[0]).toBe(first[0]);
  expect(second.at(-1)).toBeGreaterThan(first.at(-1));
  expect(await ear.buzzes()).toBe(2);

  await bo.claim(at(3, 1), at(3, 2));
  await expect.poll(ear.tones).not.toHaveLength(0);
});

test("the mute is remembered", async ({ duel }) => {
  const { room, mei } = await duel(BOARD);
  const sound = mei.page.getByRole("switch", { name: "Sound" });
  await mei.press("Menu");
  await sound.click();
  await mei.page.reload();
  const ear = await listen(mei);
  await mei.takePair(room);
  expect(await ear.tones()).toEqual([]);

  await mei.press("Menu");
  await expect(sound).not.toBeChecked();
  await sound.click();
  await expect(sound).toBeChecked();
  await mei.press("Close");
  await mei.takePair(room);
  await expect.poll(ear.tones).not.toHaveLength(0);
});

test("mahjong is fetched when chosen, changes only my tiles, and is remembered", async ({ duel, open }) => {
  const board = Array.from({ length: 36 }, (_, i) => `${i + 1} ${i + 1}${i % 3 === 2 ? "\n" : " "}`).join("");
  const { room, mei, at } = await duel({ board });
  const sam = await (await open()).join(room.url, "Sam");
  const fetched = () =>
    mei.page.evaluate(() => performance.getEntries().some(({ name }) => name.includes("mahjong")));
  await mei.tap(at(1, 1));
  await mei.press("Menu");
  await expect(mei.button("Mahjong")).toBeVisible();
  expect(await fetched()).toBe(false);
  await mei.press("Mahjong");
  await expect(mei.button("Mahjong")).toHaveAttribute("aria-pressed", "true");
  await mei.press("Close");
  await expect(mei.selected).toHaveAccessibleName(/^Dots 1,/);
  await expect(sam.tile(at(1, 1))).toHaveAccessibleName(/^Apple,/);

  await mei.page.reload();
  await expect(mei.tile(at(1, 1))).toHaveAccessibleName(/^Dots 1,/);
  const looks = await mei.tiles.evaluateAll((tiles) => ({
    names: new Set(tiles.map((tile) => tile.ariaLabel.split(",")[0])).size,
    shapes: new Set(
      tiles.map((tile) => tile.firstChild.style.backgroundImage.replace(/%23\w+|mahjong-[\w-]+/g, "")),
    ).size,
  }));
  expect(looks).toEqual({ names: 36, shapes: 36 });
});

test("a tile set that is slow to come doesn't undo a later choice", async ({ duel }) => {
  const { mei, at } = await duel(BOARD);
  const release = await mei.holdBack("mahjong.svg");
  for (const name of ["Menu", "Mahjong", "Mahjong", "Pictures"]) await mei.press(name);
  release();
  await expect(mei.page.locator("#mahjong-red")).toHaveCount(1);
  await mei.press("Close");
  await expect(mei.tile(at(1, 1))).toHaveAccessibleName(/^Apple,/);
});
