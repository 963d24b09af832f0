import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, openPair, PHONE } from "../harness/player.js";

const ROWS = "1 1 2 2\n3 3 4 4";
const HELPS = ["compass", "bomb", "shield"];

/**
 * Lets a test tell a page of any item at once, where the server would draw one at random. The rules' own tests
 * and the reducer's show that these are the events that it sends.
 */
async function staged(duel, settings, device) {
  const { room, mei, bo, wire, at } = await duel({ mode: "battle", ...settings }, { device, wired: true });
  const me = (await room.read()).players[0].id;
  const sent = [];
  const waiting = [];
  let added = 0;
  // Each comes in the place of a real event, so that no seq is missed.
  wire.incoming = (message) => {
    if (message.type === "renamed") {
      const { at, seq } = message;
      const events = waiting
        .shift()(at)
        .map((event, i) => ({ ...event, at, seq: seq + added + i }));
      added += events.length - 1;
      return events;
    }
    return "seq" in message ? { ...message, seq: message.seq + added } : message;
  };
  wire.outgoing = (command) => {
    if (command.type !== "use") return command;
    sent.push({ item: command.item, target: command.target });
    return { type: "ping", id: command.id };
  };
  let names = 0;
  const tell = (events) => {
    waiting.push(events);
    return bo.send({ type: "rename", name: `Bo ${++names}` });
  };
  const hit = (item, effect) =>
    tell((now) => [{ type: "hit", player: bo.id, target: me, item, ...effect(now) }]);
  return { room, mei, bo, me, at, tell, hit, sent, line: mei.page.locator(".tray-line") };
}

test("an attack is earned, thrown and seen, through a reload, and is in the replay", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ mode: "battle", rows: 10, cols: 16 });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await extra(room, "Bo");
  const screen = await open();
  await screen.page.goto(`${room.url}/screen`);
  await mei.press("Start");
  await expect(screen.page.locator(".wall .tile")).toHaveCount(320);
  await mei.tap(...openPair((await room.read()).board, true));
  await expect(screen.page.locator(".wall .tile")).toHaveCount(318);

  let item;
  while (!item || HELPS.includes(item)) {
    await (item ? bo.send({ type: "use", item }) : bo.takePair());
    item = (await room.read()).players[1].items[0];
  }
  const held = RegExp(item, "i");
  await mei.page.reload();
  await expect(mei.page.locator(".miniatures li", { hasText: "Bo" }).getByRole("img")).toHaveAccessibleName(
    held,
  );

  const [said, flown] = [
    await mei.noteEach("#spoken p"),
    await screen.noteEach(".flights use", (el) => el.href.baseVal),
  ];
  await bo.send({ type: "use", item });
  await expect
    .poll(said)
    .toEqual([
      expect.stringMatching(RegExp(`^${item} coming from Bo!$`, "i")),
      expect.stringMatching(/^Bo .* you/),
    ]);
  expect(await flown()).toEqual([`#item-${item}`]);

  await mei.press("Menu");
  await mei.press("End round");
  await mei.press(mei.page.locator(".sheet .primary"));
  await expect(mei.ranking.first()).toBeVisible();
  const { replay } = await room.read();
  const { events } = await (await fetch(`${server.url}api/replays/${replay}`)).json();
  await screen.page.goto(`${server.url}replay/${replay}`);
  await screen.page.getByRole("slider").fill(String(events.findLast(({ type }) => type === "used").at));
  await screen.press(screen.page.locator(".miniatures button", { hasText: "Mei" }));
  await expect(screen.page.locator(".aura.threatened")).toBeVisible();
  await expect(screen.button("Beat this time")).toBeHidden();
});

test("on a phone, the tiles keep their size beside three rivals and the items", async ({
  server,
  open,
  extra,
}) => {
  const mei = await open(PHONE);
  const room = await server.createRoom({ mode: "battle" });
  await mei.join(room.url, "Mei");
  for (const name of ["Bo", "Kai", "Nana", "Lu"]) await extra(room, name);
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(112);
  await expect(mei.page.locator(".miniatures li:visible")).toHaveCount(3);
  const { width, height } = await mei.tiles.first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(36);
  await expect(mei.page.locator(".slot").last()).toBeInViewport({ ratio: 1 });
});

test("home offers a battle against bots", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  await mei.press("Battle");
  await expect(mei.tiles).toHaveCount(60);
  await expect(mei.page.locator(".miniatures li:visible")).toHaveText([/Momo/, /Bao/]);
});

test("an item is explained, keeps its slot, and goes with one key to the rival whom I pick", async ({
  duel,
  extra,
}) => {
  const { room, mei, me, tell, sent, line } = await staged(duel, { board: ROWS }, LAPTOP);
  const kai = await extra(room, "Kai");
  await tell(() => ["bomb", "fog"].map((item) => ({ type: "earned", player: me, item })));
  await expect(line).toHaveText("Fog: hides half of a rival’s tiles for a while");

  await mei.page.getByRole("textbox").pressSequentially("1t");
  await mei.page.keyboard.press("Escape");
  await mei.page.keyboard.press("1");
  await tell(() => [{ type: "used", player: me, item: "bomb" }]);
  await expect(mei.page.locator(".slot").first()).toHaveAccessibleName("No item yet");
  for (const key of "1t2") await mei.page.keyboard.press(key);
  await expect.poll(() => sent).toEqual([{ item: "bomb" }, { item: "fog", target: kai.id }]);
  await expect(mei.page.locator(".miniatures [aria-pressed=true]")).toContainText("Kai");
});

test("a fog hides faces from the eye and from a screen reader, until it lifts", async ({ duel }) => {
  const { mei, at, hit } = await staged(duel, { board: ROWS }, PHONE);
  const area = { top: 1, bottom: 2, left: 3, right: 4 };
  await hit("fog", (now) => ({ fog: { ...area, until: now + 60_000, lift: 60_000 } }));
  await expect(mei.page.locator(".covered")).toHaveCount(4);
  await expect(mei.tile(at(1, 3))).toHaveAccessibleName(/^Hidden/);
  await mei.tap(at(1, 1), at(1, 2));
  await expect(mei.page.locator(".covered")).toHaveCount(0);
  await expect(mei.tile(at(1, 3))).toHaveAccessibleName(/^Banana/i);
});

test("a freeze stops taps and items until the thaw, when an item that I tapped goes", async ({ duel }) => {
  const { mei, me, at, hit, tell, sent } = await staged(duel, { board: ROWS }, PHONE);
  await tell(() => [{ type: "earned", player: me, item: "bomb" }]);
  await hit("freeze", (now) => ({ frozen: { from: now, until: now + 60_000 } }));
  await expect(mei.page.locator(".aura.frozen")).toBeVisible();
  await expect(mei.page.locator(".miniatures .mine .portrait")).toHaveAttribute("data-mood", "frozen");
  await mei.tap(at(1, 1));
  await mei.press(mei.page.locator(".slot").first());
  await expect(mei.page.locator(".waiting-turn")).toBeVisible();
  expect([await mei.selected.count(), sent]).toEqual([0, []]);
  await hit("freeze", (now) => ({ frozen: { from: now - 2000, until: now } }));
  await expect.poll(() => sent).toEqual([{ item: "bomb" }]);
});

test("with reduced motion nothing flies, and an attack is still seen coming", async ({ duel }) => {
  const { mei, bo, me, tell, line } = await staged(
    duel,
    { board: ROWS },
    { ...PHONE, reducedMotion: "reduce" },
  );
  const flown = await mei.noteEach(".flights > *");
  await tell((now) => [{ type: "used", player: bo.id, item: "junk", target: me, landsAt: now + 1000 }]);
  await expect(line).toHaveText("Junk coming from Bo!");
  await expect(mei.page.locator(".aura.threatened")).toBeVisible();
  expect(await flown()).toEqual([]);
});

test("a warning outranks an item's explanation, which follows it", async ({ duel }) => {
  const { mei, bo, me, tell } = await staged(duel, { board: ROWS }, PHONE);
  const lines = await mei.noteEach(".tray-line[data-tone=bad] span, .tray-line[data-tone=lesson] span");
  await tell((now) => [
    { type: "used", player: bo.id, item: "junk", target: me, landsAt: now + 1000 },
    { type: "earned", player: me, item: "mirror" },
  ]);
  await expect.poll(lines).toEqual(["Junk coming from Bo!", "Mirror: flips a rival’s board"]);
});
