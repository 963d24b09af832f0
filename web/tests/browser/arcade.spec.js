import { audit } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { gauge, openPairs, roomOf } from "../harness/solo.js";

/** Clicks by script, since real taps take far longer. */
async function clearLevel(player, room) {
  await expect(async () => {
    const { board } = await room.read();
    await player.page.evaluate(
      (ids) => {
        document.querySelector("[data-tile][aria-pressed=true]")?.click();
        for (const id of ids) document.querySelector(`[data-tile="${id}"]`)?.click();
      },
      board ? openPairs(board, true).flat() : [],
    );
    expect(board?.tiles ?? []).toHaveLength(0);
  }).toPass({ timeout: 60_000, intervals: [50] });
}

/** Opens the home page in a browser that has got so far, and whose room has since expired. */
async function comeBack(player, server, progress) {
  await player.page.addInitScript((progress) => {
    localStorage["lianlian.arcade"] ??= JSON.stringify(progress);
    localStorage["lianlian.arcadeRoom"] ??= '"AAAAAA"';
  }, progress);
  await player.page.goto(server.url);
  return player;
}

for (const store of ["SQLite", "Redis"]) {
  test(`Arcade is one tap away, and goes on after leaving and a crash, on ${store}`, async ({
    startServer,
    redis,
    open,
  }) => {
    const server = await startServer(...(store === "Redis" ? ["--redis", redis.url] : []));
    const mei = await open(PHONE);
    await mei.page.goto(server.url);
    await mei.press("Arcade");
    await mei.press("Skip");
    await expect(mei.tiles).toHaveCount(24);
    const room = await roomOf(mei, server);
    await mei.press("Hint, 3 left");
    await expect(mei.page.locator(".hinted")).toHaveCount(2);
    await clearLevel(mei, room);
    await expect(mei.heading).toHaveText("Level 1 cleared!");
    await mei.page.reload();
    await mei.press("Play level 2");
    await expect(mei.button("Hint, 3 left")).toBeEnabled();
    await mei.takePair(room);

    await mei.press("Pause");
    await expect(mei.tiles).toHaveCount(0);
    const left = await gauge(mei, "time").textContent();
    await mei.page.goto(server.url);
    await expect(mei.button("Arcade")).toHaveAccessibleDescription("Continue Level 2 Your best is level 2");
    await mei.press("Arcade");
    await expect(gauge(mei, "time")).toHaveText(left);
    await mei.press("Resume");
    await expect(mei.tiles).toHaveCount(30);

    await server.kill();
    await server.restart();
    await mei.press("Resume");
    await mei.takePair(room);
    await expect(gauge(mei, "left")).toHaveText("14");
  });
}

test("when time is up, the level can be tried again, or the game begun afresh", async ({ server, open }) => {
  // The tenth level has the shortest clock.
  const mei = await comeBack(await open(), server, { level: 10, best: 12 });
  await mei.press("Arcade");
  await audit(mei, ".supplies");
  await expect(mei.heading).toHaveText("Time’s up on level 10", { timeout: 70_000 });
  await expect(mei.page.getByText("Your best is level 12")).toBeVisible();
  await audit(mei, ".arcade-end");
  await mei.press("Try again");
  await expect(gauge(mei, "level")).toHaveText("10");

  await mei.press("Menu");
  await mei.press("Start over");
  await expect(mei.page.getByText("Go back to level 1?")).toBeVisible();
  await mei.press("Start over");
  await expect(gauge(mei, "level")).toHaveText("1");
  await expect(mei.tiles).toHaveCount(24);
});

test("a key goes on to the next level, and the last ends in a win", async ({ server, open }) => {
  const mei = await comeBack(await open(), server, { level: 17, best: 17 });
  await mei.button("Arcade").press("Enter");
  const room = await roomOf(mei, server);
  await mei.page.keyboard.press("s");
  await expect(mei.button("Shuffle, 1 left")).toBeVisible();
  await clearLevel(mei, room);
  await expect(mei.button("Play level 18")).toBeFocused();
  await audit(mei, ".rungs");
  await mei.page.keyboard.press("Enter");
  await expect(mei.tiles).toHaveCount(96);
  await clearLevel(mei, room);
  await expect(mei.heading).toHaveText("Every level cleared!");
  await mei.press(mei.page.locator(".brand"));
  await mei.press("Arcade");
  await expect(gauge(mei, "level")).toHaveText("1");
});
