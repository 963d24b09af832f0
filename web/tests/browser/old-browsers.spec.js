// No old browser is at hand, so Chromium is made to forget what Chromium 87 or Safari 15.0 doesn't know.

import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

/** Renames parts of the style sheets, so that the browser drops them as it would any that it doesn't know. */
async function forgetStyles({ page }, unknown) {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(unknown, "unknown-$&") });
  });
}

async function openOld(open) {
  const mei = await open(PHONE);
  await forgetStyles(
    mei,
    /dvh|(?<=:)(is|where|has|focus-visible)\b|\b(translate|rotate|scale|aspect-ratio):/g,
  );
  await mei.page.addInitScript(() => {
    for (const { prototype } of [Array, String]) delete prototype.at;
    for (const name of ["findLast", "findLastIndex", "toSorted", "toReversed"]) delete Array.prototype[name];
    for (const name of ["showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
    for (const name of ["BroadcastChannel", "structuredClone"]) delete window[name];
    delete Intl.Segmenter;
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      listen.call(
        this ?? window,
        type,
        listener,
        options?.signal ? { ...options, signal: undefined } : options,
      );
    };
  });
  return mei;
}

test("the oldest browsers play a race, and open and close its sheets", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const mei = await (await openOld(open)).join(room.url, "Mei");
  await (await extra(room, "Bo")).send({ type: "chat", text: "Hello" });
  await mei.press("Start");
  await mei.takePair(room);

  const sheet = mei.page.getByRole("dialog");
  await mei.button("Menu").press("Enter");
  await expect(sheet).toBeInViewport({ ratio: 1 });
  await mei.page.keyboard.press("Shift+Tab");
  await expect(sheet.locator(":focus")).toHaveCount(1);
  await mei.page.keyboard.press("Escape");
  await expect(mei.button("Menu")).toBeFocused();
  await mei.press("Menu");
  await mei.page.locator(".backdrop").tap({ position: { x: 20, y: 20 } });
  await expect(sheet).toHaveCount(0);

  await mei.takePair(room);
  await expect(mei.heading).toHaveText("You win!");
  await expect(mei.page.locator(".award strong").first()).toBeVisible();
  await mei.press("Share");
  await expect(mei.page.locator(".poster")).toBeVisible();
});

test("in them the lesson has its board, and a listener ends with its signal", async ({ server, open }) => {
  const mei = await openOld(open);
  await mei.page.goto(server.url);
  await mei.press("Solo");
  await expect(mei.page.locator(".lesson [data-tile]").first()).toBeInViewport({ ratio: 1 });
  expect((await mei.page.locator(".lesson .board").boundingBox()).height).toBe(250);

  const heard = await mei.page.evaluate(() => {
    const life = new AbortController();
    let count = 0;
    addEventListener("test", () => count++, { signal: life.signal });
    dispatchEvent(new Event("test"));
    life.abort();
    dispatchEvent(new Event("test"));
    return count;
  });
  expect(heard).toBe(1);
});

for (const path of ["", "admin"]) {
  test(`an older one is told that it is too old, at /${path}`, async ({ startServer, open }) => {
    const server = await startServer("--admin-token", "an-admin-token-for-the-tests");
    const mei = await open(PHONE);
    await forgetStyles(mei, /aspect-ratio|content-visibility/g);
    await mei.page.goto(server.url + path, { waitUntil: "networkidle" });
    await expect(mei.page.getByText("This browser is too old")).toBeVisible();
    await expect(mei.page.getByText("JavaScript").first()).toBeHidden();
  });
}
