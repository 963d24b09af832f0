import { yesterday } from "../harness/backdated.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { INSECURE_HOST } from "../harness/programs.js";
import { clearBoard, roomOf, sharedLink } from "../harness/solo.js";

const messageOf = ({ page }) => page.locator(".message-field");

async function startDaily(player, url, name) {
  await player.page.goto(url);
  await player.press("Daily");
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
    await mei.press("Menu");
    await mei.press("Close");
    await mei.takePair(room);
    await mei.page.reload();
    await expect(mei.tiles).toHaveCount(110);
    await mei.press(mei.page.locator(".brand"));
    await expect(mei.button("Daily")).toHaveAccessibleDescription("Clock running");
    await mei.press("Daily");

    await clearBoard(mei, room);
    const leaders = mei.page.locator(".leaders li");
    await expect(leaders).toHaveText([/^1<b>Meiyou\d/]);
    await expect(mei.page.locator(".figures dd")).toHaveText(["1/1", "1", /^\d+:\d\d:\d\d$/]);
    const first = await leaders.textContent();
    const { replay } = await room.read();
    const time = await leaders.locator("strong").textContent();

    await mei.press("Share result");
    await expect(messageOf(mei)).toHaveValue(/#1/);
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
    await expect(mei.button("Daily")).toHaveAccessibleDescription(`Done: ${time} #1 of 1 1 day`);
    await mei.press("Daily");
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

test("an open result follows the table, and shares the rank as it is now", async ({ server, open }) => {
  const [mei, bo] = [await open(PHONE), await open(PHONE)];
  await mei.page.clock.install();
  await startDaily(mei, server.url, "Mei");
  await clearBoard(mei, await roomOf(mei, server));
  const leaders = mei.page.locator(".leaders li");
  await expect(leaders).toHaveCount(1);
  await mei.page.route("**/api/daily?*", (route) => route.abort());

  await startDaily(bo, server.url, "Bo");
  await clearBoard(bo, await roomOf(bo, server));
  await expect(bo.page.locator(".leaders li")).toHaveCount(2);
  await mei.press("Share result");
  await expect(messageOf(mei)).toHaveValue(/⏱️ [\d:.]+\nhttp/);
  await mei.press("Close");

  await mei.page.unrouteAll();
  await mei.page.clock.fastForward(15_000);
  await expect(leaders).toHaveCount(2);
  await mei.page.route("**/api/daily?*", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), finishers: 3 } }),
  );
  await mei.press("Share result");
  await expect(messageOf(mei)).toHaveValue(/#[12] of 3/);
});

test("an attempt from before midnight can be finished, and has its own day’s table", async ({
  server,
  open,
}) => {
  const mei = await open(PHONE);
  let room;
  await yesterday(server, async () => {
    await startDaily(mei, server.url, "Mei");
    room = await roomOf(mei, server);
    await mei.takePair(room);
    await mei.page.goto("about:blank");
  });
  const { day } = await room.read();

  await mei.page.goto(server.url);
  await expect(mei.button("Daily")).toHaveAccessibleDescription("Finish yesterday’s");
  await mei.press("Daily");
  await expect(mei.button("Start the clock")).toBeVisible();
  await mei.press("Finish it");
  await expect(mei.tiles).toHaveCount(110);
  await clearBoard(mei, room);
  await expect(mei.page.locator(".leaders li")).toHaveText([/^1Meiyou/]);
  await mei.page.reload();
  await expect(mei.page.locator(".leaders h2")).toContainText("Fastest on");
  await mei.press("Share result");
  await expect(messageOf(mei)).toHaveValue(RegExp(`^Lianlian daily ${day}\\n.* #1 of 1`));
  await mei.press("Close");

  await mei.press("Today’s board");
  await expect(mei.page.locator(".figures dd")).toHaveText(["0", "1", /:/]);
  await expect(mei.button("Finish it")).toBeHidden();
});

test("an attempt that has ended without a time is not offered again", async ({ server, open, extra }) => {
  const mei = await open(PHONE);
  await startDaily(mei, server.url, "Mei");
  const room = await roomOf(mei, server);
  const identity = await mei.page.evaluate(() => JSON.parse(localStorage["lianlian.identity"]));
  await mei.page.goto(server.url);
  await (await extra(room, "Mei", { token: identity.token })).send({ type: "stop" });

  await mei.press("Daily");
  await expect(mei.page.getByText("Today’s attempt is over")).toBeVisible();
  await mei.press("Practise");
  await expect(mei.button("Hint")).toBeVisible();
});
