import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const chosen = (player) => player.page.locator(".presets [aria-pressed=true]");
const tileWidth = async (player) => (await player.tiles.first().boundingBox()).width;

test("a preset sets the board, and a change of one's own leaves none chosen", async ({ server, open }) => {
  const room = await server.createRoom({ shape: "heart", gravity: "down", difficulty: "hard" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await expect(chosen(mei)).toHaveCount(0);
  for (const [preset, terms] of [
    ["Quick", ["6×10 · 30 pairs"]],
    ["Surprise", ["A new shape and gravity every time"]],
    ["Kids", ["4×6 · 12 pairs", "Easy"]],
    ["Classic", ["8×14 · 56 pairs"]],
  ]) {
    await mei.press(preset);
    await expect(chosen(mei)).toHaveText([preset]);
    await expect(mei.terms).toHaveText(terms);
  }
  await mei.press("More options");
  await mei.press(mei.option("Difficulty", "Hard"));
  await expect(chosen(mei)).toHaveCount(0);
});

test("Kids has few kinds, on tiles of twice the usual width", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("Kids");
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(24);
  expect(await tileWidth(mei)).toBeGreaterThanOrEqual(80);
  expect(new Set((await room.read()).board.tiles.map(({ kind }) => kind)).size).toBeLessThanOrEqual(4);
});

test("Surprise deals another shape and gravity for a rematch", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("Surprise");
  const rounds = [];
  for (const start of ["Start", "Rematch"]) {
    await mei.press(start);
    await mei.takePair(room);
    rounds.push(await room.read());
    await mei.press("Menu");
    await mei.press("End round");
    await mei.press(mei.page.locator(".sheet .primary"));
  }
  expect(rounds[1].settings.shape).not.toBe(rounds[0].settings.shape);
  expect(rounds[1].gravity).not.toBe(rounds[0].gravity);
});

test("a guest asks for large tiles, and one tap by the host gives them a whole board of those", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const nana = await (await open(PHONE)).join(room.url, "Nana");
  const warning = mei.page.locator(".cramped");
  await expect(warning).toBeHidden();

  await nana.manage("Nana");
  await nana.press(nana.page.getByRole("switch", { name: "Large tiles" }));
  await expect(warning).toContainText("Nana’s screen");
  await mei.press(warning.getByRole("button"));
  await expect(warning).toBeHidden();
  await mei.press("Start");
  await expect(nana.tiles.first()).toBeVisible();
  expect(await tileWidth(nana)).toBeGreaterThanOrEqual(48);
  await expect(nana.tiles.last()).toBeInViewport({ ratio: 1 });
  await expect(nana.button("Whole board")).toBeHidden();
});

test("large tiles zoom a board that is in play, and outlast a reload", async ({ duel }) => {
  const { mei } = await duel({}, { device: PHONE });
  const usual = await tileWidth(mei);
  const flip = async () => {
    await mei.press("Menu");
    await mei.press(mei.page.getByRole("switch", { name: "Large tiles" }));
  };
  await flip();
  await expect.poll(() => tileWidth(mei)).toBe(48);
  await mei.page.reload();
  await expect.poll(() => tileWidth(mei)).toBe(48);
  await flip();
  await expect.poll(() => tileWidth(mei)).toBe(usual);
});
