// Makes docs/screenshot.png: one moment of a real race, on a laptop and on a phone.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findPath } from "../static/js/game/path.js";
import { seatExtra } from "./harness/extras.js";
import { LAPTOP, openPair, PHONE, Player } from "./harness/player.js";
import buildServer, { launchOptions, PROJECT } from "./harness/programs.js";
import { Server } from "./harness/server.js";

/** So that the clock in the picture shows a time that people could have played in. */
const PACE_MS = 1400;
/** How far into a pair's burst the picture is taken. */
const MOMENT_MS = 250;

const frame = (laptop, phone) => `<!doctype html>
  <style>
    body { display: flex; align-items: center; gap: 28px; width: max-content; margin: 0; padding: 12px }
    img { border: 12px solid #26302d; box-shadow: 0 0 0 2px #5d6b66 }
  </style>
  <img style="width: 1093px; border-radius: 24px" src="data:image/png;base64,${laptop}">
  <img style="width: 361px; border-radius: 32px" src="data:image/png;base64,${phone}">`;

async function openPlayer(browser, device) {
  const page = await browser.newPage({ ...device, deviceScaleFactor: 2 });
  await page.clock.install();
  return new Player(page, device);
}

async function race(browser, server) {
  const room = await server.createRoom({ seed: 8 });
  const mei = await (await openPlayer(browser, LAPTOP)).join(room.url, "Mei");
  const sam = await (await openPlayer(browser, { ...PHONE, colorScheme: "dark" })).join(room.url, "Sam");
  const spare = await browser.newPage();
  const nana = await seatExtra(spare, room, "Nana");
  const jun = await seatExtra(spare, room, "小俊");
  await jun.send({ type: "chat", text: "No mercy this time" });
  await nana.send({ type: "chat", text: "We’ll see, dear." });
  await mei.press("Start");
  await sam.tiles.first().waitFor();

  for (const player of [nana, mei, sam, nana, jun, mei, nana, sam, mei, jun, nana, sam, mei, nana]) {
    await sleep(PACE_MS);
    await player.takePair(room);
  }
  await sleep(2 * PACE_MS);

  // Stop the pages' timers, which would clear the effects away, and hold each effect as it appears.
  for (const player of [mei, sam]) {
    await player.page.clock.pauseAt(Date.now() + 1000);
    await player.noteEach(".effects .line, .ghost", (el) => {
      for (const animation of el.getAnimations({ subtree: true })) animation.pause();
    });
  }
  const { board } = await room.read();
  const [a, b] = longestPair(board);
  await mei.tap(a, b);
  await sam.page.locator(".line").waitFor({ state: "attached" });
  await sam.tap(openPair((await room.read()).board, true)[0]);
  await sleep(PACE_MS);
  return [await picture(mei), await picture(sam)];
}

/** The open pair whose tiles are furthest apart, for a line worth looking at. */
function longestPair(board) {
  const apart = ([a, b]) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
  const pairs = board.tiles.flatMap((a) =>
    board.tiles.filter((b) => findPath(board, true, a, b)).map((b) => [a, b]),
  );
  return pairs.sort((p, q) => apart(q) - apart(p))[0].map(({ id }) => id);
}

async function picture({ page }) {
  await page.locator(".effects").evaluate((el, moment) => {
    for (const animation of el.getAnimations({ subtree: true })) animation.currentTime = moment;
  }, MOMENT_MS);
  return (await page.screenshot()).toString("base64");
}

buildServer();
const browser = await chromium.launch(launchOptions());
const server = await Server.start();
try {
  const pictures = await race(browser, server);
  const page = await browser.newPage({ viewport: { width: 1600, height: 700 } });
  await page.setContent(frame(...pictures));
  await page
    .locator("body")
    .screenshot({ path: join(PROJECT, "docs", "screenshot.png"), omitBackground: true });
} finally {
  await browser.close();
  await server.dispose();
}
