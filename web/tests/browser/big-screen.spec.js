import { expect, test } from "../harness/fixtures.js";
import { qrOf, scanQr } from "../harness/qr.js";

test("the host's tab becomes a big screen that starts the race and shows the top ten", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const screen = await (await open()).join(room.url, "Mei");
  await screen.invite("Big screen");
  await expect(screen.page).toHaveURL(`${room.url}/screen`);
  await expect(screen.page.getByText("Scan to play")).toBeVisible();
  expect(await scanQr(screen)).toBe(room.url);
  expect((await qrOf(screen).boundingBox()).width).toBeGreaterThan(400);

  const crowd = [];
  for (let i = 1; i <= 12; i++) crowd.push(await extra(room, `Guest ${i}`));
  await crowd[0].send({ type: "chat", text: "not for the wall" });
  await screen.page.reload();
  await expect(screen.page.getByText("12 players")).toBeVisible();
  await screen.press("Start");
  await expect(screen.tiles).toHaveCount(4);
  await crowd[11].takePair();
  await expect(screen.page.locator(".lanes li", { hasText: "Guest 12" })).toHaveText("1Guest 121");
  await expect(screen.page.locator(".lanes li")).toHaveCount(10);
  await crowd[11].takePair();
  await expect(screen.heading).toHaveText("Guest 12 wins!");
  await expect(screen.button("Rematch")).toBeEnabled();
  await expect(screen.page.getByText("not for the wall")).toHaveCount(0);

  await screen.press("Leave the big screen");
  await expect(screen.ranking.filter({ hasText: "Mei" })).toContainText("you");
});

test("on another device it takes no seat, asks nothing, and waits for the host", async ({ server, open }) => {
  const room = await server.createRoom({ seed: 1 });
  const mei = await (await open()).join(room.url, "Mei");
  const screen = await open();
  await screen.page.goto(`${room.url}/screen`);
  await expect(screen.page.getByText("Waiting for Mei to start…")).toBeVisible();
  await expect(screen.button("Start")).toBeHidden();
  await mei.press("Start");
  await expect(screen.tiles).toHaveCount(112);
  expect((await room.read()).players).toHaveLength(1);
});

test("in a second tab of the host's, it can leave them their seat, or take over as host", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  await extra(room, "Bo");
  const [beside, instead] = [await open(mei), await open(mei)];
  await beside.page.goto(`${room.url}/screen`);
  await beside.press("Only show the race");
  await expect(mei.row("Big screen")).toBeVisible();

  await instead.page.goto(`${room.url}/screen`);
  await instead.press("Host from this screen");
  await expect(instead.button("Start")).toBeEnabled();
  await expect(mei.heading).toHaveText("You moved to another tab or device");
});
