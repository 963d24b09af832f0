import { reduce, stateFrom } from "../../static/game/reducer.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { plain } from "../harness/states.js";
import { Wire } from "../harness/wire.js";

const SMALL = "1 1\n2 2";
const ROWS = "1 1 2 2\n3 3 4 4\n5 5 6 6";

test("family: the leader waits in plain sight, and then plays on", async ({ duel }) => {
  const { mei, at } = await duel({ mode: "family", board: ROWS }, { device: PHONE });
  const waits = await mei.noteEach(".resting", (el) => {
    el.querySelector("[data-tile]").click();
    return {
      words: el.querySelector(".remark").textContent,
      selected: el.querySelectorAll(".selected").length,
    };
  });
  await mei.tap(at(1, 1), at(1, 2));
  await expect.poll(waits).toEqual([{ words: "You’re ahead! Let the others catch up", selected: 0 }]);
  await expect(mei.page.locator(".wait-dial")).toBeHidden();
  await mei.tap(at(1, 3), at(1, 4));
  await expect(mei.myScore).toHaveText("2");
  await expect(mei.page.locator(".wait-dial")).toBeVisible();
});

test("family: whoever trails is shown a pair, which can be taken", async ({ duel }) => {
  const { mei, bo } = await duel({ mode: "family", board: ROWS });
  const remarks = await mei.noteEach(".remark > span");
  await bo.takePair();
  const hinted = mei.page.locator(".hinted");
  await expect(hinted).toHaveCount(2);
  expect(await remarks()).toEqual(expect.arrayContaining(["Bo has to wait. Go!", "Try the two that glow"]));
  await mei.tap(...(await hinted.evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile))));
  await expect(mei.myScore).toHaveText("1");
  await expect(hinted).toHaveCount(0);
});

test("sprint: a board each, live miniatures, and the winner watches the rest finish", async ({
  duel,
  open,
}) => {
  const { room, mei, bo, at } = await duel({ mode: "sprint", board: SMALL }, { device: PHONE });
  const kai = await (await open()).watch(room.url, "Kai");
  await mei.tap(at(1, 1));
  await bo.claim(at(1, 1), at(1, 2));
  const card = mei.page.locator(".miniatures li", { hasText: "Bo" });
  await expect(card.locator(".left")).toHaveText("1 left");
  await expect(card.locator(".miniature path")).toHaveAttribute("d", /^(M[^M]+){2}$/);
  const watched = (player) => player.page.locator(".following .tile");
  for (const [name, tiles] of [
    ["Bo", 2],
    ["Mei", 4],
  ]) {
    await kai.press(kai.page.locator(".miniatures button", { hasText: name }));
    await expect(watched(kai)).toHaveCount(tiles);
  }
  await kai.page.reload();
  await kai.page.getByLabel("Whose board").selectOption("Bo");
  await expect(watched(kai)).toHaveCount(2);
  await expect(kai.page.locator(".following [data-tile]")).toHaveCount(0);
  await expect(mei.tiles).toHaveCount(4);

  await mei.tap(at(1, 2), at(2, 1), at(2, 2));
  await expect(mei.heading).toHaveText(/^Cleared in 0:\d\d\.\d!$/);
  await expect(watched(mei)).toHaveCount(2);
  await bo.claim(at(2, 1), at(2, 2));
  await expect(mei.heading).toHaveText("You win!");
  await expect(mei.ranking).toHaveText([/^1Mei.*0:\d\d\.\d/, /^2Bo.*0:\d\d\.\d/]);
});

test("sprint: when a rival has cleared, I am told, and the clock runs down", async ({ duel }) => {
  const { mei, bo, at } = await duel({ mode: "sprint", board: SMALL });
  for (const row of [1, 2]) await bo.claim(at(row, 1), at(row, 2));
  await expect(mei.page.getByText("Bo cleared it first. Finish yours!")).toBeVisible();
  await expect(mei.page.getByRole("timer")).toHaveText(/^0:5\d$/);
  await mei.page.reload();
  await mei.tap(at(1, 1), at(1, 2), at(2, 1), at(2, 2));
  await expect(mei.heading).toHaveText("Bo wins!");
});

test("teams: sides are shown and changed, pairs add up, and a team wins", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1 2 2 3 3\n4 4 5 5 0 0" });
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  const kai = await extra(room, "Kai");
  const team = (name) => bo.page.getByRole("region", { name }).locator("bdi");
  await mei.press("Teams");
  await expect(team("Crabs")).toHaveText(["Mei", "Kai"]);
  await mei.manage("Kai", "Move Kai to the next team");
  await expect(team("Whales")).toHaveText(["Bo", "Kai"]);
  await bo.press("Join the Crabs");
  await expect(team("Crabs")).toHaveText(["Mei", "Bo"]);

  await mei.press("Start");
  await expect(bo.tiles).toHaveCount(10);
  for (const player of [kai, kai, mei, bo]) await player.takePair(room);
  await expect(bo.page.locator(".team-totals li")).toHaveText(["Crabs2", "Whales2"]);
  await mei.takePair(room);
  await expect(bo.heading).toHaveText("Your team wins!");
  await expect(bo.page.locator(".team-scores li")).toHaveText([/Crabs.*3 pairs/, /Whales.*2 pairs/]);
});

test("co-op: a hint and a shuffle are shared, and the next level names its gravity", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ mode: "coop", board: ROWS, countdown: 1 });
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await mei.press("Start");
  await expect(bo.page.getByText("Level 1 of 9")).toBeVisible();
  await expect(bo.page.locator(".coop-clock .time-bar.running")).toBeVisible();

  await bo.press("Hint, 3 left");
  await expect(mei.page.locator(".hinted")).toHaveCount(2);
  await expect(mei.button("Hint, 2 left")).toBeDisabled();
  const news = await bo.noteEach(".news");
  await mei.press("Shuffle, 2 left");
  await expect.poll(news).toEqual(["Mei shuffled"]);
  await expect(bo.button("Shuffle, 1 left")).toBeEnabled();

  const briefings = await mei.noteEach(".briefing > :not(.line-up)");
  for (let pairs = 0; pairs < 5; pairs++) await bo.takePair(room);
  await mei.tap(...(await room.read()).board.tiles.map(({ id }) => id));
  await expect(bo.button("Hint, 3 left")).toBeEnabled();
  await expect(bo.myScore).toHaveText("5");
  expect(await briefings()).toEqual(["Level 2", "Tiles fall down"]);
});

test("co-op: alone, nine levels make a win", async ({ server, open }) => {
  const room = await server.createRoom({ mode: "coop", board: "1 1" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("Start");
  for (let level = 1; level <= 9; level++) {
    await expect(mei.page.getByText(`Level ${level} of 9`)).toBeVisible();
    await mei.tap(...(await room.read()).board.tiles.map(({ id }) => id));
  }
  await expect(mei.heading).toHaveText("Every level cleared!");
  await expect(mei.page.getByText("9 levels cleared · 9 pairs")).toBeVisible();
  await expect(mei.ranking).toHaveText([/^Mei.*9 pairs/]);
  await expect(mei.button("Play again")).toBeVisible();
});

test("a time limit runs down, and ends the round as it stands", async ({ duel }) => {
  const { mei, bo } = await duel({ board: ROWS, timeLimit: 5 });
  await bo.takePair();
  await expect(mei.page.locator(".time-bar.hurry")).toBeVisible();
  await expect(mei.heading).toHaveText("Bo wins!");
  await expect(mei.page.getByText("Round 1 · 0:05 · Time ran out")).toBeVisible();
});

test("a series shows its progress, crowns a champion, and starts again", async ({ duel }) => {
  const { room, mei } = await duel({ board: "1 1", series: 2 });
  const progress = (wins) => mei.page.locator(".mine").getByRole("img", { name: `${wins} of 2 wins` });
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("You win!");
  await mei.press("Next round");
  await expect(progress(1)).toBeVisible();
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("You’re the champion!");
  await mei.press("New series");
  await expect(progress(0)).toBeVisible();
});

test("a streak and a personal best are celebrated, and the best is kept", async ({ server, open }) => {
  const room = await server.createRoom({ rows: 2, cols: 4, seed: 1 });
  const mei = await (await open()).join(room.url, "Mei");
  await mei.page.evaluate(() =>
    localStorage.setItem("lianlian.bests", '{"version":1,"records":{"streak":3}}'),
  );
  const streaks = await mei.noteEach(".streak");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(8);
  for (let pairs = 0; pairs < 4; pairs++) await mei.takePair(room);
  await expect(mei.page.locator(".bests")).toHaveText("Personal best!4 in a row");
  expect(await streaks()).toEqual(["3", "4"]);
  const stored = await mei.page.evaluate(() => JSON.parse(localStorage.getItem("lianlian.bests")));
  expect(stored).toMatchObject({ version: 1, records: { streak: 4 } });
});

for (const mode of ["race", "family", "sprint", "battle", "teams", "coop"]) {
  test(`${mode}: the reducer over the events gives the room that the server has`, async ({
    server,
    open,
    extra,
  }) => {
    const room = await server.createRoom({
      mode,
      rows: 4,
      cols: 4,
      gravity: "in-vertical",
      series: 2,
      timeLimit: 600,
    });
    const mei = await open();
    const wire = await Wire.onto(mei.page);
    let state;
    wire.incoming = (message) => {
      if (message.type !== "ok") state = state ? reduce(state, message) : stateFrom(message);
      return message;
    };
    const inOrder = (room) =>
      plain({
        ...room,
        stopped: room.stopped ?? false,
        // A lookup doesn't have the players' own boards.
        ...{ deal: undefined, boards: undefined },
        board: { ...room.board, tiles: room.board.tiles.toSorted((p, q) => p.id - q.id) },
      });
    const agree = () =>
      expect(async () => expect(inOrder(state.room)).toEqual(inOrder(await room.read()))).toPass({
        timeout: 15_000,
      });

    await mei.join(room.url, "Mei");
    const players = [await extra(room, "Bo"), await extra(room, "Kai")];
    await extra(room, "Nana", { watch: true });
    for (const start of ["Start", /^(Next round|Play again)$/]) {
      await mei.press(mei.page.getByRole("button", { name: start }));
      await expect(mei.tiles).toHaveCount(16);
      for (const player of players) await player.takePair();
      await agree();
      await mei.press("Menu");
      await mei.press("End round");
      await mei.press("End round");
      await expect(mei.heading).toHaveText("The host ended the round");
      await agree();
    }
  });
}

test("the host can call off a countdown", async ({ server, open }) => {
  const room = await server.createRoom({ countdown: 10 });
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open()).join(room.url, "Bo");
  const toasts = await bo.noteEach(".toast");
  await mei.press("Start");
  await mei.press("Menu");
  await mei.press("Call off the start");
  await expect(bo.heading).toHaveText("Mei’s room");
  expect(await toasts()).toEqual(["The host called off the start"]);
  expect(await room.read()).toMatchObject({ phase: "lobby", round: 0 });
});

test("the host can end a co-op game between levels", async ({ server, open, extra }) => {
  const room = await server.createRoom({ mode: "coop", board: "1 1", countdown: 10 });
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await extra(room, "Bo");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(2);
  await bo.takePair();
  await expect(mei.page.locator(".briefing")).toContainText("Level 2");
  await mei.press("Menu");
  await mei.press("End round");
  await mei.press(mei.page.locator(".sheet .primary"));
  await expect(mei.heading).toHaveText("The host ended the round");
  expect(await room.read()).toMatchObject({ phase: "finished", round: 1 });
});
