import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A host on a phone, whose timers can be stopped, so that any two taps are as quick as a double tap. */
async function host(open, room) {
  const mei = await open({ ...PHONE, reducedMotion: "reduce" });
  await mei.page.clock.install();
  await mei.join(room.url, "Mei");
  const freeze = async () => {
    await expect(mei.page.locator(".holding-taps")).toHaveCount(0);
    await mei.page.clock.pauseAt((await mei.page.evaluate(() => Date.now())) + 1000);
  };
  return { mei, freeze, touch: mei.page.touchscreen };
}

test("a double tap opens a sheet or closes it, and does nothing more", async ({ server, open }) => {
  const room = await server.createRoom();
  const { mei, freeze, touch } = await host(open, room);
  const { settings } = await room.read();
  const more = await middleOf(mei.button("More options"));
  await freeze();
  await touch.tap(...more);
  await expect(mei.button("Done")).toBeVisible();
  await touch.tap(...more);
  await touch.tap(195, 10);
  await mei.page.clock.runFor(400);

  const done = await middleOf(mei.button("Done"));
  await touch.tap(...done);
  await expect(mei.page.locator("dialog")).toHaveCount(0);
  await touch.tap(...done);
  await mei.page.clock.resume();

  // Commands are answered in order, so by this one's answer any stray one has had its effect.
  await mei.invite("Lock room");
  await expect.poll(room.read).toMatchObject({ locked: true, phase: "lobby", settings });
});

test("a late tap on the board doesn't start the rematch", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1" });
  const { mei, freeze, touch } = await host(open, room);
  const bo = await extra(room, "Bo");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(2);
  await freeze();
  await bo.takePair();
  await expect(async () => {
    if (await mei.page.locator(".race").isVisible()) await mei.page.clock.runFor(200);
    expect(await mei.button("Rematch").isVisible()).toBe(true);
  }).toPass({ intervals: [50] });
  await touch.tap(...(await middleOf(mei.button("Rematch"))));
  await mei.page.clock.resume();

  await mei.press("Menu");
  await mei.press("Lock room");
  await expect.poll(room.read).toMatchObject({ locked: true, round: 1 });
});

test("after going back by mistake, the home page leads to my room and my score", async ({ server, duel }) => {
  const { room, mei } = await duel({}, { device: PHONE });
  await mei.takePair(room);
  await mei.page.goto(server.url);
  await expect.poll(async () => (await room.read()).players[0].connected).toBe(false);
  await mei.press("Back to your room");
  await expect(mei.myScore).toHaveText("1");
});

test("a host on a phone adds a bot, and sees who is here, without scrolling", async ({ server, open }) => {
  const mei = await (await open(PHONE)).join((await server.createRoom()).url, "Mei");
  await expect(mei.button("Add a bot")).toBeInViewport({ ratio: 1 });
  await mei.press("Add a bot");
  await mei.press(mei.page.getByRole("dialog").getByRole("button", { name: "Add a bot: Hard" }));
  await expect(mei.page.locator("dialog")).toHaveCount(0);
  await expect(mei.page.locator(".person .robot")).toBeInViewport({ ratio: 1 });
});
