import { audit } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { clearBoard, roomOf, sharedLink, soloWith } from "../harness/solo.js";

const SMALL = { board: "1 1 2 2\n3 3 4 4" };

// Each screen is checked four ways, and axe is slow.
test.slow();

const dismiss = ({ page }) => page.keyboard.press("Escape");

test("axe finds nothing on the way in, or in a lobby", async ({ server, open, extra }) => {
  const mei = await open();
  await mei.page.goto(server.url);
  await audit(mei, ".home");
  for (const [name, part] of [
    ["Enter a code", ".code-field"],
    ["Settings", ".settings"],
  ]) {
    await mei.press(name);
    await audit(mei, part);
    await dismiss(mei);
  }
  await mei.press("Solo");
  await audit(mei, ".lesson");

  const room = await server.createRoom({ mode: "teams", rows: 16, cols: 30 });
  await mei.page.goto(room.url);
  await audit(mei, ".name-form");
  await mei.answerName("Mei");
  await expect(mei.button("Start")).toBeVisible();
  const bo = await extra(room, "Bo");
  await bo.send({ type: "screen", width: 382, height: 612 });
  await bo.send({ type: "ready", ready: true });
  await bo.send({ type: "chat", text: "Hello" });
  await mei.addBot("Easy");
  await audit(mei, ".cramped");
  await mei.manage("Bo");
  await audit(mei, ".person-actions");
  await dismiss(mei);
  await mei.invite();
  await audit(mei, ".qr svg");
  await dismiss(mei);
  await mei.press("More options");
  await audit(mei, ".own-board");
  await mei.press(mei.page.locator(".own-board"));
  await audit(mei, "textarea");
  await mei.page.reload();
  await mei.invite("Big screen");
  await audit(mei, ".gathering");
  await mei.press("Start");
  await audit(mei, ".top-ten");
});

test("axe finds nothing in a race, its sheets, its result or its replay", async ({ duel }) => {
  const { room, mei, bo } = await duel({ ...SMALL, series: 3, timeLimit: 3600 });
  await mei.takePair(room);
  await audit(mei, ".race");
  await mei.press("Menu");
  await audit(mei, ".settings");
  await mei.press("Help and keys");
  await audit(mei, ".keys");
  await dismiss(mei);
  for (let i = 0; i < 3; i++) await bo.takePair();
  await audit(mei, ".award strong");
  await mei.press("Share");
  await audit(mei, ".poster");
  await mei.page.goto(new URL(`../replay/${(await room.read()).replay}`, room.url).href);
  await audit(mei, ".replay");
});

for (const mode of ["family", "sprint", "battle", "teams", "coop"]) {
  test(`axe finds nothing in ${mode}`, async ({ duel }) => {
    // Co-op's time goes by the size of its board.
    const { mei } = await duel({ mode, ...(mode !== "coop" && SMALL) });
    await audit(mei, ".strip > *, .tray");
    await mei.press("Menu");
    await mei.press("End round");
    await mei.press(mei.page.locator(".sheet .primary"));
    await audit(mei, ".standings");
  });
}

test("axe finds nothing in solo, or on the daily board", async ({ server, open }) => {
  const mei = await open();
  await mei.page.goto(`${server.url}solo`);
  await audit(mei, ".for-one [data-tile]");
  await mei.page.keyboard.press("p");
  await audit(mei, ".interlude:not([hidden])");
  await mei.press("Menu");
  await audit(mei, ".best-times");
  await mei.page.goto(`${server.url}daily`);
  await audit(mei, "main h1");
});

test("axe finds nothing in the share sheet, or on the way through a challenge", async ({ server, open }) => {
  const mei = await open();
  await clearBoard(mei, await soloWith(mei, server, SMALL));
  await audit(mei, ".recap-buttons button");
  await mei.press("Change board");
  await audit(mei, ".new-game");
  await dismiss(mei);
  await mei.press("Beat my time");
  await audit(mei, ".message-field");
  const bo = await open();
  await bo.page.goto(await sharedLink(mei, server));
  await audit(bo, ".time-tile");
  await bo.press("Start the clock");
  await audit(bo, "[data-gauge=target]");
  await clearBoard(bo, await roomOf(bo, server));
  await audit(bo, ".versus");
});

test("axe finds nothing once the daily board is cleared", async ({ server, open }) => {
  const mei = await open();
  await mei.page.goto(`${server.url}daily`);
  await mei.press("Start the clock");
  await clearBoard(mei, await roomOf(mei, server));
  await audit(mei, ".leaders .mine");
  await mei.press("Beat my time");
  await audit(mei, ".warning");
  await mei.page.goto(server.url);
  await audit(mei, ".home-card .medal:not([hidden])");
  await mei.press("Daily");
  await audit(mei, ".attempt.done");
});

test("axe finds nothing for a guest, in the chat, in a countdown or for a spectator", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ ...SMALL, countdown: 10, gravity: "down" });
  const bo = await extra(room, "Bo");
  await bo.send({ type: "chat", text: "Hello" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("Chat");
  await audit(mei, ".sheet .chat");
  await dismiss(mei);
  await mei.press("I’m ready");
  await audit(mei, ".go[aria-pressed=true]");
  await mei.manage("Mei", "Just watch");
  await bo.send({ type: "start" });
  await audit(mei, ".countdown");
  await audit(mei, ".watched [data-tile]");
  await bo.send({ type: "remove", player: (await room.read()).watchers[0].id });
  await audit(mei, ".notice");
});

test("axe finds nothing when there is trouble", async ({ server, duel }) => {
  const { room, mei, wire } = await duel(SMALL, { wired: true });
  wire.inject({ type: "status", available: false });
  await audit(mei, ".banner");
  await mei.page.goto(`${server.url}r/AAAAAA`);
  await audit(mei, ".notice");
  await mei.page.route("**/api/rooms/*", (route) => route.abort());
  await mei.page.goto(room.url);
  await audit(mei, ".notice .spinner");
});

test("a screen reader hears of my pairs, the lead and the result, and not of every move", async ({
  duel,
}) => {
  const { mei, bo, at } = await duel({ board: "1 1 2 2\n3 3 4 4\n5 5 6 6" });
  await expect(mei.page.getByRole("application", { name: /^Board, 3 rows by 4 columns/ })).toBeFocused();
  const said = await mei.noteEach("#spoken p");
  await mei.tap(at(1, 1), at(1, 2));
  await expect.poll(said).toEqual(["Pair 1. 5 left."]);
  for (let i = 0; i < 5; i++) await bo.takePair();
  await expect.poll(said).toEqual(["Pair 1. 5 left.", "Bo leads with 2.", "Bo wins!"]);
});

test("with reduced motion, tiles change places without gliding", async ({ duel }) => {
  const device = { ...LAPTOP, reducedMotion: "reduce" };
  const { mei, at } = await duel({ board: "1 2 3 3\n4 4 1 2", gravity: "down" }, { device });
  const moving = await mei.noteEach(".ghost", () =>
    document
      .getAnimations()
      .flatMap(({ effect }) => (effect.getComputedTiming().duration > 0 ? effect.getKeyframes() : []))
      .filter((frame) => frame.transform || frame.scale || frame.translate),
  );
  await mei.tap(at(2, 1), at(2, 2));
  await expect.poll(moving).toEqual([[], []]);
});
