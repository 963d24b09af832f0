import { clearBoard, roomOf, sharedLink } from "../harness/alone.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { INSECURE_HOST } from "../harness/programs.js";

async function startDaily(player, url, name) {
  await player.page.goto(url);
  await player.press("Daily board");
  await expect(player.page.getByText("Your first attempt is the one that counts.")).toBeVisible();
  await player.page.getByLabel("Your name on the leaderboard").fill(name);
  await player.press("Start the clock");
  await expect(player.tiles).toHaveCount(112);
}

for (const store of ["SQLite", "Redis"]) {
  test(`the first attempt is ranked and can be pasted, and practice changes nothing, on ${store}`, async ({
    startServer,
    redis,
    open,
  }) => {
    const server = await startServer(...(store === "Redis" ? ["--redis", redis.url] : []));
    const mei = await open(PHONE);
    await startDaily(mei, server.url.replace("localhost", INSECURE_HOST), "<b>Mei");
    for (const name of ["Pause", "Hint", "Restart"]) await expect(mei.button(name)).toBeHidden();
    const room = await roomOf(mei, server);
    await mei.takePair(room);
    await mei.page.reload();
    await expect(mei.tiles).toHaveCount(110);
    await mei.press(mei.page.locator(".brand"));
    await expect(mei.button("Daily board")).toHaveAccessibleDescription("Clock running");
    await mei.press("Daily board");

    await clearBoard(mei, room);
    const leaders = mei.page.locator(".leaders li");
    await expect(leaders).toHaveText([/^1<b>Meiyou\d/]);
    await expect(mei.page.locator(".figures dd")).toHaveText(["1/1", "1", /^\d+:\d\d:\d\d$/]);
    const first = await leaders.textContent();
    const { replay } = await room.read();
    const time = await leaders.locator("strong").textContent();

    await mei.press("Share result");
    await mei.press("Copy");
    await expect(mei.button("Copied")).toBeVisible();
    await mei.page.evaluate(() =>
      document
        .querySelector("dialog")
        .append(Object.assign(document.createElement("textarea"), { id: "chat" })),
    );
    await mei.page.locator("#chat").press("Control+v");
    await expect(mei.page.locator("#chat")).toHaveValue(
      /^Lianlian daily [\d-]{10}\n.* #1 of 1 .* 1 day\nhttp.*\/daily$/,
    );
    await mei.page.keyboard.press("Escape");

    await mei.press("Practise");
    await expect(mei.button("Hint")).toBeVisible();
    await clearBoard(mei, room);
    await expect(mei.page.getByText("Practice doesn’t change your time.")).toBeVisible();
    await mei.press(mei.page.locator(".brand"));
    await expect(mei.button("Daily board")).toHaveAccessibleDescription(`Cleared in ${time}`);
    await mei.press("Daily board");
    await expect(leaders).toHaveText([first]);
    await expect(mei.page.getByRole("link", { name: "Watch replay" })).toHaveAttribute(
      "href",
      RegExp(`${replay}$`),
    );
    await mei.press("Practise");
    await expect(mei.tiles).toHaveCount(112);
  });
}

test("a link to today’s board warns its sender and whoever opens it", async ({ server, open }) => {
  const [mei, bo] = [await open(PHONE), await open(PHONE)];
  await startDaily(mei, server.url, "Mei");
  await clearBoard(mei, await roomOf(mei, server));
  await mei.press("Beat my time");
  await expect(mei.page.locator(".warning")).toContainText("Spoiler");

  await bo.page.goto(await sharedLink(mei, server));
  await expect(bo.heading).toHaveText("This is today’s daily board");
  await bo.press("Play the daily board");
  await expect(bo.page.locator(".leaders li")).toHaveText([/Mei/]);
  await bo.page.goBack();
  await bo.press("Show it anyway");
  await expect(bo.heading).toHaveText("Beat Mei’s time");
});
