import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const setHidden = ({ page }, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("the tab's title says when a round starts while I am elsewhere", async ({ server, open, extra }) => {
  const room = await server.createRoom();
  const host = await extra(room, "Bo");
  const mei = await (await open()).join(room.url, "Mei");
  const usual = await mei.page.title();
  await setHidden(mei, true);
  await expect(mei.page).toHaveTitle(usual);
  await host.send({ type: "start" });
  await expect(mei.page).toHaveTitle("▶ The round has started!");
  await setHidden(mei, false);
  await expect(mei.page).toHaveTitle(usual);
});

test("the host is warned of a board that is too big for someone's screen", async ({ server, open }) => {
  const room = await server.createRoom({ rows: 12, cols: 24 });
  const mei = await (await open()).join(room.url, "Mei");
  const warning = mei.page.locator(".cramped");
  await expect(warning).toBeHidden();
  const sam = await (await open(PHONE)).join(room.url, "Sam");
  await expect(warning).toContainText("The tiles will be small on Sam’s screen.");
  await sam.page.setViewportSize({ width: 768, height: 1024 });
  await expect(warning).toBeHidden();
});

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [768, 1024],
  [1366, 768],
]) {
  test(`the space that is reported at ${width}×${height} is what the board gets`, async ({ duel }) => {
    const { room, mei } = await duel({}, { device: { viewport: { width, height } } });
    const box = await mei.page.locator(".board").boundingBox();
    await expect
      .poll(async () => (await room.read()).players[0].screen)
      .toEqual([box.width, box.height].map((side) => expect.closeTo(side, -1)));
  });
}

test("an invite has a preview, and the game can be installed", async ({ server, open }) => {
  const room = await server.createRoom();
  const { page } = await open();
  await page.goto(room.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("url")).toBe(room.url);
  expect(await tag("title")).toContain("Come and play");

  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await fetch(address)).json();
  expect(new URL(manifest.start_url, address).href).toBe(server.url);
  for (const picture of [await tag("image"), ...manifest.icons.map(({ src }) => new URL(src, address))]) {
    expect((await fetch(picture)).headers.get("Content-Type")).toMatch(/^image\//);
  }
});
