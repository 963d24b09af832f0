import { expect, test } from "../harness/fixtures.js";
import { PHONE, Player } from "../harness/player.js";
import { clearBoard, gauge, linkTo, roomOf, sampleReplay, sharedLink, soloWith } from "../harness/solo.js";

/** With reduced motion a replay waits to be played. */
const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" };

const tilesOf = (player) => player.page.locator(".tiles .tile");

async function openStored(player, server, page, json) {
  await player.page.route("**/api/replays/*", (route) => route.fulfill({ json }));
  await player.page.goto(`${server.url}${page}/0123456789abcdef`);
}

test("a stored replay can be stepped, scrubbed and played", async ({ server, open }) => {
  const kai = await open(STILL_PHONE);
  await openStored(kai, server, "replay", sampleReplay());
  const tiles = tilesOf(kai);
  await expect(tiles).toHaveCount(8);
  await kai.press("Next move");
  await expect(tiles).toHaveCount(6);
  await expect(kai.scoreOf("far")).toHaveText("1");
  await kai.press("Previous move");
  await expect(kai.scoreOf("far")).toHaveText("0");
  await kai.page.getByRole("slider").fill("3400");
  await expect(tiles).toHaveCount(2);
  await kai.page.getByRole("slider").fill("1000");
  await expect(tiles).toHaveCount(6);

  await kai.press("Speed: 1×");
  await kai.press("Speed: 2×");
  await kai.press("Play");
  await expect(tiles).toHaveCount(0);
  await expect(kai.scoreOf("near")).toHaveText("3");
  await kai.press("Pairs over time");
  await expect(kai.page.locator("dialog .story tbody tr")).toHaveText(["near1.2 s30–1", "far0.9 s11–0"]);
});

test("a replay that is gone, or of an unknown format, says so", async ({ server, open }) => {
  const kai = await open(PHONE);
  for (const page of ["replay", "beat"]) {
    await kai.page.goto(`${server.url}${page}/0123456789abcdef`);
    await expect(kai.heading).toHaveText("This replay is gone");
    await expect(kai.page.getByText("kept for 30 days")).toBeVisible();
  }
  await openStored(kai, server, "replay", { format: 2 });
  await expect(kai.heading).toHaveText("This replay is from another version");
});

for (const store of ["SQLite", "Redis"]) {
  test(`a sprint’s result has a chart, and a replay of each board, on ${store}`, async ({
    startServer,
    redis,
    open,
    extra,
  }) => {
    const server = await startServer(...(store === "Redis" ? ["--redis", redis.url] : []));
    const room = await server.createRoom({ mode: "sprint", board: "1 1\n2 2" });
    const mei = await (await open(STILL_PHONE)).join(room.url, "Mei");
    const bo = await extra(room, "Bo");
    await mei.press("Start");
    await expect(mei.tiles).toHaveCount(4);
    await bo.claim(1, 2);
    await bo.claim(3, 4);
    await mei.tap(1, 2, 3, 4);

    const opened = mei.page.waitForEvent("popup");
    await mei.press(mei.page.getByRole("link", { name: "Watch replay" }));
    const viewer = new Player(await opened, PHONE);
    await viewer.press("Next move");
    await viewer.press("Next move");
    await expect(tilesOf(viewer)).toHaveCount(0);
    await viewer.page.getByLabel("Whose board").selectOption("2. Mei");
    await expect(tilesOf(viewer)).toHaveCount(4);
    await viewer.press("Pairs over time");
    await expect(viewer.page.locator("dialog .chart")).toHaveAccessibleName(/Bo 2, Mei 2/);
    await expect(viewer.page.getByRole("dialog")).toContainText("The replay is kept for 30 days.");
    await viewer.press("Share replay");
    await viewer.page.goto(await sharedLink(viewer, server));
    await expect(viewer.page.getByLabel("Whose board").locator(":checked")).toHaveText("2. Mei");
    await viewer.press("Beat this time");
    await expect(viewer.heading).toHaveText("Your time to beat");

    await mei.press("Beat my time");
    expect(await sharedLink(mei, server)).toBe(viewer.page.url());
  });
}

test("a crowd’s chart features four lines, each with its own dashes, and any other on request", async ({
  server,
  open,
}) => {
  const replay = sampleReplay();
  const { standings } = replay.events.at(-1);
  for (let badge = 2; badge < 50; badge++)
    standings.push({ player: `p${badge}`, name: `Guest ${badge}`, badge, score: 0, streak: 0, rank: 3 });
  const kai = await open(STILL_PHONE);
  await openStored(kai, server, "replay", replay);
  await kai.press("Pairs over time");
  const lines = kai.page.locator("dialog .plot .featured");
  expect(
    new Set(await lines.evaluateAll((all) => all.map((line) => getComputedStyle(line).strokeDasharray))).size,
  ).toBe(4);
  await kai.press("Show all 50 players");
  await kai.press("Guest 49");
  await expect(kai.page.locator("dialog .chart")).toHaveAccessibleName(/Guest 49/);
});

test("a friend gets the same deal and the time to beat, through a reload", async ({ server, open }) => {
  const [mei, bo] = [await open(PHONE), await open(PHONE)];
  const first = await soloWith(mei, server, {
    board: "4 0 0\n1 1 4\n2 3 3\n2 5 5",
    gravity: "down",
    ring: false,
  });
  const dealt = await first.read();
  await mei.press("Hint");
  await clearBoard(mei, first);
  const time = await mei.page.locator(".time-tile").textContent();
  await mei.press("Beat my time");

  await expect(mei.page.getByLabel("Your name")).toHaveValue(dealt.players[0].name);
  await mei.page.getByLabel("Your name").fill("<b>小美");
  await bo.page.goto(await sharedLink(mei, server));
  await expect(bo.heading).toHaveText("Beat <b>小美’s time");
  await expect(bo.page.locator(".deal-tags")).toContainText("Assisted");
  await bo.press("Start the clock");
  const second = await roomOf(bo, server);
  expect(await second.read()).toMatchObject({
    board: dealt.board,
    gravity: "down",
    settings: { ring: false },
  });
  await bo.takePair(second);
  await bo.page.reload();
  await expect(gauge(bo, "target")).toHaveText(time);
  await expect(bo.tiles).toHaveCount(8);

  await expect(bo.page.locator(".gauges .missed")).toBeVisible();
  await clearBoard(bo, second);
  await expect(bo.heading).toHaveText(/^You lost by [\d.]+ s$/);
  await expect(bo.page.locator(".versus .tag").last()).toHaveText("Assisted");
  await expect(bo.page.locator(".leaders li")).toHaveText([/^1<b>小美/, /^2.*you/]);

  await mei.page.goto(server.url);
  await mei.press(mei.page.getByRole("button", { name: "couldn’t beat your time" }));
  await expect(mei.heading).toHaveText("Your time to beat");
  await expect(mei.page.locator(".leaders li")).toHaveCount(2);
});

test("a time that was shared is everyone’s, and a board that wasn’t cleared has none", async ({
  server,
  open,
  extra,
}) => {
  const kai = await open(PHONE);
  await kai.page.goto((await linkTo(server, extra, 1, 1)).url);
  await expect(kai.heading).toHaveText("Beat the time of 2 players");
  await kai.page.goto((await linkTo(server, extra, 1)).url);
  await expect(kai.heading).toHaveText("There’s no time to beat");
});

test("my first result at a link stands, through practice and on my next visit", async ({
  server,
  open,
  extra,
}) => {
  const kai = await open(PHONE);
  const { url } = await linkTo(server, extra, 2);
  await kai.page.goto(url);
  await kai.press("Start the clock");
  await clearBoard(kai, await roomOf(kai, server));
  const mine = kai.page.locator(".versus li").first();
  await expect(mine).toContainText("Unassisted");
  const first = await mine.textContent();

  await kai.page.goto(server.url);
  await kai.page.goto(url);
  await expect(mine).toHaveText(first);
  await kai.press("Practise");
  await expect(kai.page.locator(".gauges")).toContainText("Assisted");
  await clearBoard(kai, await roomOf(kai, server));
  await expect(kai.heading).toHaveText("Board cleared!");
  await expect(mine).toHaveText(first);
  await expect(kai.page.locator(".leaders li")).toHaveCount(2);
});

test("challenges that the first version remembered carry over", async ({ server, open, extra }) => {
  const kai = await open(PHONE);
  const room = await soloWith(kai, server, { board: "1 1" });
  await clearBoard(kai, room);
  await expect(kai.page.locator(".time-tile")).toBeVisible();
  const links = [
    await linkTo(server, extra, 2),
    await linkTo(server, extra, 0, 2),
    await linkTo(server, extra, 1, 1),
  ];
  const remembered = [
    { link: `${links[0].id}?player=p1`, code: room.code },
    { link: links[1].id, code: "K7QM2X", first: { time: 1, assisted: true, code: "K7QM2X", round: 1 } },
    { link: links[2].id, code: "K7QM2X" },
  ];
  const time = await kai.page.locator(".time-tile").textContent();
  await kai.page.evaluate(
    (stored) => localStorage.setItem("lianlian.challenges", stored),
    JSON.stringify(remembered),
  );
  await kai.page.goto(links[0].url);
  await expect(kai.page.locator(".versus .time-tile").first()).toHaveText(time);
  await kai.page.goto(links[1].url);
  await expect(kai.heading).toHaveText(/^You won by [\d.]+ s!$/);

  await kai.page.goto(links[2].url);
  await kai.press("Practise");
  await expect(kai.page.locator(".gauges")).toContainText("Assisted");
});

test("a result gives the time of its last pair, as its replay does", async ({ duel }) => {
  const { room, mei, wire } = await duel({ board: "1 1" }, { wired: true });
  wire.incoming = (message) =>
    message.type === "finished" ? { ...message, at: message.at + 5000 } : message;
  await mei.takePair(room);
  const time = mei.page.locator(".outcome .fact", { hasText: /^\d+:\d\d$/ });
  await expect(time).toBeVisible();
  const shown = await time.textContent();
  await mei.page.goto(await mei.page.getByRole("link", { name: "Watch replay" }).getAttribute("href"));
  await expect(mei.page.locator(".scrubber span").last()).toHaveText(shown);
});
