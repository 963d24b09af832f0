// A browser that last visited under release 68279c1. See ../testdata/68279c1/README.md.

import { readFileSync } from "node:fs";
import { expect, test } from "../harness/fixtures.js";
import { LAPTOP } from "../harness/player.js";
import { clearBoard, linkTo, roomOf } from "../harness/solo.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`../testdata/68279c1/${name}`, import.meta.url)));
const STORAGE = sample("storage.json");
const { mutedToken, daily } = sample("server.json");
const stored = (key) => JSON.parse(STORAGE[`lianlian.${key}`]);
const { token, name, id, rooms } = stored("identity");

/**
 * Opens the home page in that browser. Its rooms were on another server, so `moved` gives a room here for
 * some of their codes. `without` leaves keys out.
 */
async function comeBack(open, server, { moved = {}, without = [] } = {}) {
  const localStorage = Object.entries(STORAGE)
    .filter(([key]) => !without.includes(key.replace("lianlian.", "")))
    .map(([name, value]) => ({
      name,
      value: value.replace(/\b\w{6}\b/g, (code) => moved[code]?.code ?? code),
    }));
  const origins = [{ origin: new URL(server.url).origin, localStorage }];
  const mei = await open({ ...LAPTOP, hasTouch: true, storageState: { cookies: [], origins } });
  await mei.page.goto(server.url);
  await expect(mei.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await mei.press("English");
  return mei;
}

test("a released browser keeps its seat, mutes and settings, and its bests count", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ rows: 2, cols: 4, seed: 1 });
  await (await extra(room, name, { token })).leave();
  const mei = await comeBack(open, server, { moved: { [rooms[0]]: room } });
  await mei.press("Back to your room");
  await expect.poll(async () => (await room.read()).players).toMatchObject([{ id, name, connected: true }]);
  // It had no avatar, and keeps the one that it is given.
  const { avatar } = await mei.page.evaluate(() => JSON.parse(localStorage["lianlian.identity"]));
  expect((await room.read()).players[0].avatar).toBe(avatar);

  await extra(room, "Bo", { token: mutedToken, watch: true });
  await expect(mei.row("Bo").getByRole("img", { name: "Muted" })).toBeVisible();

  await mei.press("Menu");
  await expect(mei.button("Mahjong")).toHaveAttribute("aria-pressed", "true");
  const setting = (name) => mei.page.getByRole("switch", { name });
  await expect(setting("Sound")).not.toBeChecked();
  await expect(setting("Vibration")).not.toBeChecked();
  await mei.press("Help and keys");
  if (await setting("Single-key shortcuts").isHidden()) await mei.press(mei.page.locator(".keys summary"));
  await expect(setting("Single-key shortcuts")).not.toBeChecked();
  await mei.page.reload();

  // A first result is not celebrated, so this one has beaten the stored 1:04.6.
  await mei.press("Start");
  for (let pairs = 0; pairs < 4; pairs++) await mei.takePair(room);
  await expect(mei.page.locator(".bests")).toHaveText(/^Personal best!.*Cleared in/);
});

test("a released browser keeps its solo game, and its best times show and count", async ({
  server,
  open,
}) => {
  const room = await server.createRoom({ mode: "solo", rows: 6, cols: 14 });
  const mei = await comeBack(open, server, { moved: { [stored("soloRoom")]: room } });
  await mei.press("Solo");
  expect((await roomOf(mei, server)).code).toBe(room.code);
  expect((await room.read()).players).toMatchObject([{ id, name }]);
  await expect(mei.button("Mark")).toHaveAttribute("aria-pressed", "true");

  await mei.press("Hint");
  await clearBoard(mei, room);
  // Which it says depends on this machine's speed. With no stored time it says neither.
  await expect(mei.page.getByText(/^(Best assisted time!|Your assisted best is 1:08\.6)$/)).toBeVisible();
  await mei.press("Menu");
  await expect(mei.page.getByRole("row", { name: "6×14" })).toContainText("11.6");
});

test("a released browser has had its lesson, and gets the deal that it chose", async ({ server, open }) => {
  // Anyone with a best is spared the lesson too.
  const mei = await comeBack(open, server, { without: ["bests", "soloBests"] });
  await mei.press("Solo");
  const room = await roomOf(mei, server);
  expect((await room.read()).settings).toMatchObject({ rows: 9, cols: 16, gravity: "down" });
});

test("a released browser finds its unfinished challenge and its daily replay", async ({
  server,
  open,
  extra,
}) => {
  const [{ link, code }] = stored("challenges");
  const room = await server.createRoom({ mode: "solo", rows: 2, cols: 4 });
  const earlier = await extra(room, name, { token });
  await earlier.send({ type: "start" });
  await earlier.leave();

  const mei = await comeBack(open, server, { moved: { [code]: room } });
  // Its replay was on that server too, so a link here lends it a table.
  const there = await linkTo(server, extra, 2);
  await mei.page.route(`**/api/replays/${link}/**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(link, there.id) }) }),
  );
  await mei.page.goto(`${server.url}beat/${link}`);
  expect((await roomOf(mei, server)).code).toBe(room.code);

  await mei.page.route("**/api/daily", (route) => route.fulfill({ json: daily }));
  await mei.page.goto(`${server.url}daily`);
  await expect(mei.page.getByRole("link", { name: "Watch replay" })).toHaveAttribute(
    "href",
    RegExp(`/${stored("dailyReplay").replay}$`),
  );
});
