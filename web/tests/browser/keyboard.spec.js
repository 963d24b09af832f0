import { expect, test } from "../harness/fixtures.js";
import { soloWith } from "../harness/solo.js";

const focused = (player) => player.page.locator(".tile:focus-visible");

async function type(player, ...keys) {
  for (const key of keys) await player.page.keyboard.press(key);
}

test("arrows skip gaps, Space takes a pair, and the focus goes to the nearest tile", async ({ duel }) => {
  const { mei } = await duel({ board: "1 0 0 1 2\n0 0 0 0 0\n3 3 4 4 2" });
  await type(mei, "ArrowRight");
  await expect(focused(mei)).toHaveAccessibleName("Apple, row 1, column 1");
  await type(mei, "ArrowDown");
  await expect(focused(mei)).toHaveAccessibleName("Cherries, row 3, column 1");
  await type(mei, "ArrowUp", "Space", "ArrowRight");
  await expect(focused(mei)).toHaveAccessibleName("Apple, row 1, column 4");
  await type(mei, "Space");
  await expect(mei.myScore).toHaveText("1");
  await expect(focused(mei)).toHaveAccessibleName("Banana, row 1, column 5");
  await expect(mei.selected).toHaveCount(0);

  await type(mei, "Enter", "f");
  await expect(focused(mei)).toHaveAccessibleName("Banana, row 3, column 5");
  await expect(mei.selected).toHaveCount(1);
  await type(mei, "Escape");
  await expect(mei.selected).toHaveCount(0);
});

test("the board is one stop for Tab, and remembers the tile", async ({ duel }) => {
  const { mei } = await duel({ board: "1 1 2\n3 3 2" });
  await type(mei, "ArrowRight", "End", "Tab");
  await expect(focused(mei)).toHaveCount(0);
  await type(mei, "Shift+Tab");
  await expect(focused(mei)).toHaveAccessibleName("Banana, row 1, column 3");
});

test("the focus rides a tile that falls", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: "1 2 3 3\n4 4 1 2", gravity: "down" });
  await type(mei, "ArrowRight");
  await bo.claim(at(2, 1), at(2, 2));
  await expect(focused(mei)).toHaveAccessibleName("Apple, row 2, column 1");
});

test("the focus keeps its cell in a shuffle", async ({ duel }) => {
  const { mei, bo, at } = await duel({ board: "1 2 3\n2 1 3" });
  const news = await mei.noteEach(".news");
  await type(mei, "ArrowRight", "ArrowRight");
  await bo.claim(at(1, 3), at(2, 3));
  await expect.poll(news).toHaveLength(1);
  await expect(focused(mei)).toHaveAccessibleName(/, row 1, column 2$/);
});

test("the focus keeps its cell through a pause, and a held key pauses once", async ({ server, open }) => {
  const mei = await open();
  await soloWith(mei, server, { board: "1 1 2\n3 3 2" });
  await type(mei, "ArrowRight", "ArrowDown", "End");
  await mei.page.keyboard.down("p");
  await expect(mei.heading).toHaveText("Paused");
  await mei.page.keyboard.down("p");
  await mei.page.keyboard.up("p");
  await type(mei, "p");
  await expect(mei.page.locator(".interlude:visible")).toHaveCount(0);
  await type(mei, "ArrowRight");
  await expect(focused(mei)).toHaveAccessibleName(/, row 2, column 3$/);
});

test("a tool that its own press puts out of use keeps the focus, and does nothing more", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ mode: "coop", board: "1 1 2 2" });
  const mei = await (await open()).join(room.url, "Mei");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(4);
  await mei.button("Hint, 3 left").press("Enter");
  await expect(mei.button("Hint, 2 left")).toBeDisabled();
  await type(mei, "Enter", "Tab", "Enter");
  await expect(mei.button("Shuffle, 1 left")).toBeFocused();
  await expect(mei.button("Hint, 2 left")).toBeVisible();

  await soloWith(mei, server, { board: "1 1 2 2" });
  await type(mei, "ArrowRight", "Space", "ArrowRight", "Space");
  await expect(mei.button("Undo")).toBeEnabled();
  await mei.button("Undo").press("Enter");
  await expect(mei.button("Undo")).toBeDisabled();
  await type(mei, "Enter", "y");
  await expect(mei.tiles).toHaveCount(2);
  await expect(mei.button("Undo")).toBeFocused();
  await expect(mei.page.locator(".toast")).toHaveCount(0);
});

test("arrows follow the screen on a board that is turned", async ({ duel }) => {
  const device = { viewport: { width: 390, height: 664 } };
  const { mei, at } = await duel({ board: "1 1 2 2 3 3\n4 4 5 5 6 6" }, { device });
  await type(mei, "ArrowDown", "ArrowDown");
  await expect(mei.tile(at(1, 2))).toBeFocused();
});

test("the chat keeps its own keys", async ({ duel }) => {
  const { mei } = await duel({ board: "1 1 2 2" });
  const field = mei.page.getByRole("textbox", { name: "Message" });
  await field.focus();
  await type(mei, "f", "Space", "ArrowLeft", "?");
  await expect(field).toHaveValue("f? ");
});

test("the keyboard carries on from the tile that the mouse last pressed", async ({ duel }) => {
  const { mei, at } = await duel({ board: "1 1 2 2\n3 3 4 4" });
  await mei.tap(at(2, 3));
  await expect(focused(mei)).toHaveCount(0);
  await mei.page.keyboard.press("ArrowRight");
  await expect(mei.tile(at(2, 3))).toBeFocused();
});

test("a control that is hidden, disabled or removed passes the focus to the next", async ({
  server,
  open,
}) => {
  const mei = await open();
  await mei.page.goto(server.url);
  const cards = mei.page.locator(".home-card");
  for (const [lose, undo] of [
    [(el) => el.toggleAttribute("hidden", true), (el) => el.removeAttribute("hidden")],
    [(el) => el.toggleAttribute("disabled", true), (el) => el.removeAttribute("disabled")],
    [(el) => el.remove()],
  ]) {
    const next = await cards.nth(1).elementHandle();
    await cards.first().focus();
    await cards.first().evaluate(lose);
    await expect.poll(() => next.evaluate((el) => el === document.activeElement)).toBe(true);
    if (undo) await cards.first().evaluate(undo);
  }
});

test("the focus stays among the players when its own has been removed", async ({ server, open, extra }) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  await extra(room, "Bo");
  await mei.row("Bo").getByRole("button").press("Enter");
  await mei.button("Remove Bo").press("Enter");
  await mei.page.locator(".sheet .primary").press("Enter");
  await expect(mei.row("Bo")).toBeHidden();
  await expect(mei.page.locator(".players :focus")).toHaveCount(1);
});

test("when the board goes, the focus is on the result's heading, where a late key presses nothing", async ({
  duel,
}) => {
  const { room, mei } = await duel({ board: "1 1" });
  await mei.takePair(room);
  await expect(mei.heading).toBeFocused();
});

test("when the lesson gives way to a game, the focus lands on none of its tools", async ({
  server,
  open,
}) => {
  const mei = await open();
  await mei.page.goto(server.url);
  await mei.button("Solo").press("Enter");
  await mei.button("Skip").press("Enter");
  await expect(mei.page.locator(".race .tiles")).toBeFocused();
});
