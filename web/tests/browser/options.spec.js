import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

test("a guest sees all that the host chooses, and the round is played by it", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await mei.press("Teams");
  await mei.press("More options");
  await mei.press("Diamond");
  await mei.press(mei.option("Difficulty", "Hard"));
  await mei.press(mei.option("Number of teams", "3"));
  await mei.press(mei.option("Time limit", "2 min"));
  await mei.press(mei.option("Series", "3 wins"));
  await expect(mei.button("Public")).toBeHidden();
  await mei.press("Done");

  await expect(bo.page.locator(".game h2")).toHaveText("Teams");
  await expect(bo.terms).toHaveText(["Diamond · 30 pairs", "Hard", "2:00", "First to 3 wins"]);
  await expect(bo.button("Join the Frogs")).toBeVisible();
  await expect(bo.button("More options")).toBeHidden();
  await mei.press("Start");
  await expect(bo.tiles).toHaveCount(60);
  await expect(bo.page.getByRole("timer")).toHaveText(/^1:[45]\d$/);
});

test("the host changes the mode between rounds", async ({ duel }) => {
  const { room, mei } = await duel({ board: "1 1" }, { device: PHONE });
  await mei.takePair(room);
  await mei.press("Next round: Race");
  await mei.press("Co-op");
  await mei.press("Done");
  await expect(mei.button("Next round: Co-op")).toBeVisible();
  await expect(mei.heading).toHaveText("You win!");
  await mei.press("Start");
  await expect(mei.page.getByText("Level 1 of 9")).toBeVisible();
});

test("above eight players the lobby suggests a sprint", async ({ server, open, extra }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  for (let i = 2; i <= 8; i++) await extra(room, `Guest ${i}`);
  await expect(mei.row("Guest 8")).toBeAttached();
  await expect(mei.button("Play Sprint")).toBeHidden();
  await extra(room, "Guest 9");
  await mei.press("Play Sprint");
  await expect(mei.button("Sprint")).toHaveAttribute("aria-pressed", "true");
  await expect(mei.button("Play Sprint")).toBeHidden();
});

test.describe(() => {
  test.use({ expectedErrors: /400.*api\/preview/ });

  test("a board of one's own is previewed, judged and played", async ({ server, open }) => {
    const room = await server.createRoom();
    const mei = await (await open(PHONE)).join(room.url, "Mei");
    await mei.press("More options");
    await mei.press("Paste your own board");
    const [text, verdict] = [mei.page.getByLabel("The board, as text"), mei.page.locator(".verdict")];

    await text.fill("1 1\n2 1O");
    await expect(verdict).toHaveText("Line 2: “1O” is not a whole number.");
    await text.fill("1 1\n2 .");
    await expect(verdict).toHaveText(/^Row 2, column 1: “2” appears an odd number of times/);
    await text.fill("0110\n1111\n1111\n0110");
    await expect(verdict).toHaveText(/^This looks like an outline/);
    await text.fill("[[1,1],[2,2,0]]");
    await expect(verdict).toHaveText("Two rows differ in length: 2 and 3 cells.");
    await expect(mei.button("Use this board")).toBeDisabled();
    await text.fill("1 2\n2 1");
    await expect(verdict).toHaveText("2×2 · 2 pairs · It can’t be cleared without a shuffle");
    await text.fill("# my board\nA . A\n猫 猫 .");
    await expect(verdict).toHaveText("2×3 · 2 pairs · It can be cleared");
    await expect(mei.page.locator(".own .tile")).toHaveCount(4);
    await expect(mei.tiles).toHaveCount(0);

    await mei.press("Use this board");
    await mei.press("Done");
    await expect(mei.terms).toHaveText("Own board · 2 pairs");
    await mei.press("Start");
    await expect(mei.tiles).toHaveCount(4);
  });
});

async function openOwnBoard(host) {
  await host.press("More options");
  await host.press("Paste your own board");
  return host.page.getByLabel("The board, as text");
}

test("a pasted board is still there after a reload, in the room that it was for", async ({
  server,
  open,
}) => {
  const [first, second, preset] = await Promise.all(
    [{}, {}, { board: "7 7" }].map((settings) => server.createRoom(settings)),
  );
  const mei = await (await open()).join(first.url, "Mei");
  const text = await openOwnBoard(mei);
  await text.fill("A B A\nC C B");
  await mei.press("Use this board");
  await expect(text).toBeHidden();

  await mei.join(second.url, "Mei");
  await expect(await openOwnBoard(mei)).toHaveValue("A B A\nC C B");
  await text.fill("X X");
  await mei.page.reload();
  await expect(await openOwnBoard(mei)).toHaveValue("X X");

  await mei.join(preset.url, "Mei");
  await expect(await openOwnBoard(mei)).toHaveValue("");
  await expect(mei.page.getByText("A new one replaces it.")).toBeVisible();
  await expect(mei.button("Use this board")).toBeDisabled();

  await mei.page.goto(first.url);
  await expect(await openOwnBoard(mei)).toHaveValue("A B A\nC C B");
});

test("on an upright phone, tiles that fell down still do on a pasted board", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("More options");
  const down = mei.option("Gravity", "Tiles fall down");
  await mei.press(down);
  await expect(down).toHaveAttribute("aria-pressed", "true");
  await mei.press("Paste your own board");
  // This can be cleared if its tiles fall down, but not if they slide right.
  await mei.page.getByLabel("The board, as text").fill("1 4 2\n2 4 3\n3 . 1");
  await expect(mei.page.locator(".verdict")).toHaveText("3×3 · 4 pairs · It can be cleared");
  await mei.press("Use this board");
  await expect.poll(room.read).toMatchObject({ settings: { ownBoard: true, gravity: "down" } });
  await expect(down).toHaveAttribute("aria-pressed", "true");
});
