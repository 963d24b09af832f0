import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { clearBoard, roomOf, soloWith } from "../harness/solo.js";

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
const expectWhole = (part) => expect(part).toBeInViewport({ ratio: 1 });

test("on a phone on its side, what is asked for needs no scrolling", async ({ server, open }) => {
  const mei = await open(SIDEWAYS);
  await mei.page.goto(`${server.url}daily`);
  await expectWhole(mei.button("Start the clock"));
  await mei.page.goto((await server.createRoom()).url);
  await expectWhole(mei.button("Just watch"));
  await mei.answerName("Mei");
  await mei.press("More options");
  await expectWhole(mei.option("Time limit", "2 min"));
  await mei.press("Paste your own board");
  await expectWhole(mei.button("Use this board"));
});

test("a crowd’s result offers its replay before the table", async ({ duel, extra }) => {
  const { room, mei } = await duel({ board: "1 1" }, { device: SIDEWAYS });
  for (let i = 3; i <= 12; i++) await extra(room, `Guest ${i}`);
  await mei.takePair(room);
  await expectWhole(mei.page.getByRole("link", { name: "Watch replay" }));
});

test("a toast in a solo game covers no tile", async ({ server, open }) => {
  for (const device of [SIDEWAYS, LAPTOP]) {
    const mei = await open(device);
    await soloWith(mei, server, {});
    const toasts = await mei.noteEach(".toast", (el) => el.getBoundingClientRect().left);
    await mei.press(mei.page.getByRole("button", { name: /^Mark/ }));
    const { x, width } = await mei.page.locator(".tiles").boundingBox();
    await expect.poll(toasts).toHaveLength(1);
    expect((await toasts())[0]).toBeGreaterThan(x + width);
  }
});

test("a challenge can be read and copied on a phone on its side", async ({ server, open }) => {
  const mei = await open(SIDEWAYS);
  await mei.page.goto(`${server.url}daily`);
  await mei.press("Start the clock");
  await clearBoard(mei, await roomOf(mei, server));
  await mei.press("Beat my time");
  await expectWhole(mei.button("Copy"));
  const unseen = await mei.page.locator(".message-field").evaluate((el) => el.scrollHeight - el.clientHeight);
  expect(unseen).toBe(0);
});

test("the big screen fits a phone on its side", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1" });
  const mei = await (await open(SIDEWAYS)).join(room.url, "Mei");
  const bo = await extra(room, "Bartholomew Longname");
  await extra(room, "Kai");
  await mei.invite("Big screen");
  await expect(mei.page.locator(".gathering")).toBeVisible();
  await expectWhole(mei.page.locator(".reach"));
  await mei.press("Start");
  await expect(mei.tiles).toHaveCount(2);
  await bo.takePair();
  await expect(mei.heading).toHaveText("Bartholomew Longname wins!");
  const [podium, hint] = await Promise.all(
    [".podium", ".hint"].map((part) => mei.page.locator(part).boundingBox()),
  );
  expect(podium.y + podium.height).toBeLessThanOrEqual(hint.y);
});
