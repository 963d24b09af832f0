// Playwright drives only a Firefox of its own making. Puppeteer drives the one that people have.

import { launch } from "puppeteer-core";
import { expect, test } from "../harness/fixtures.js";
import { openPair } from "../harness/player.js";
import { findFirefox } from "../harness/programs.js";

test("Firefox races Chromium to a result, by mouse and by keyboard", async ({ server, open }, info) => {
  const firefox = await launch({ browser: "firefox", executablePath: findFirefox(), timeout: 60_000 });
  try {
    const room = await server.createRoom({ rows: 2, cols: 4, gravity: "down", countdown: 1, seed: 1 });
    const mei = await (await open()).join(room.url, "Mei");
    const fox = await firefox.newPage();
    const errors = [];
    fox.on("pageerror", (error) => errors.push(error));
    fox.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await fox.goto(room.url);
    await fox.locator("#screen:not(.holding-taps) .name-form .primary").click();
    await fox.waitForSelector(".lobby");
    await mei.press("Start");
    await fox.waitForSelector("[data-tile]");
    await mei.takePair(room);

    const byMouse = (tile) => fox.click(tile);
    const byKeyboard = async (tile) => {
      await fox.focus(tile);
      await fox.keyboard.press(" ");
    };
    for (const [i, press] of [byMouse, byKeyboard, byMouse].entries()) {
      const settled = (count) =>
        document.querySelectorAll("[data-tile]").length === count &&
        !document.querySelector(".effects .line, .news");
      await expect.poll(() => fox.evaluate(settled, 6 - 2 * i)).toBe(true);
      if (i === 2) await fox.screenshot({ path: info.outputPath("firefox.png") });
      for (const id of openPair((await room.read()).board, true)) await press(`[data-tile="${id}"]`);
      await expect.poll(async () => (await room.read()).players[1].score).toBe(i + 1);
    }
    await fox.waitForSelector(".result h1");
    expect(await fox.$eval(".result h1", (heading) => heading.textContent)).toBe("You win!");
    await fox.focus(".recap-buttons button");
    await fox.keyboard.press("Enter");
    await fox.waitForSelector(".poster");
    await fox.screenshot({ path: info.outputPath("share.png") });
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
