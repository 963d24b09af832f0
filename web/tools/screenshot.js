// Makes docs/screenshot.png: some seconds of a real battle, on a laptop and on a phone. It is filmed as it
// happens, so run it on an idle machine.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findPath } from "../static/game/path.js";
import { seatExtra } from "../tests/harness/extras.js";
import { LAPTOP, PHONE, Player } from "../tests/harness/player.js";
import buildServer, { launchOptions, PROJECT } from "../tests/harness/programs.js";
import { Server } from "../tests/harness/server.js";
import { animate } from "./apng.js";

const RATE = 10;
const HEIGHT = 600;
const ATTACKS = ["fog", "freeze", "junk", "mirror"];
const DEVICES = [
  { ...LAPTOP, viewport: { width: 1024, height: HEIGHT } },
  { ...PHONE, viewport: { width: 352, height: HEIGHT }, colorScheme: "dark" },
];

/** The open pair whose tiles are furthest apart, for a line worth looking at. */
function longestPair(board) {
  const apart = ([a, b]) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
  const pairs = board.tiles.flatMap((a) =>
    board.tiles.filter((b) => findPath(board, true, a, b)).map((b) => [a, b]),
  );
  return pairs.sort((p, q) => apart(q) - apart(p))[0].map(({ id }) => id);
}

/** Gives a function that returns the page's latest frame. */
async function camera({ page }) {
  const session = await page.context().newCDPSession(page);
  let latest = (await page.screenshot()).toString("base64");
  session.on("Page.screencastFrame", ({ data, sessionId }) => {
    latest = data;
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png", everyNthFrame: 2 });
  return () => latest;
}

/** With a board each, a player's own is known only from their page. */
async function boardOf({ page }, { rows, cols, tiles }) {
  const shown = await page
    .locator(".race > .board [data-tile]")
    .evaluateAll((all) => all.map((el) => Number(el.dataset.tile)));
  return { rows, cols, tiles: tiles.filter(({ id }) => shown.includes(id)) };
}

async function film(browser, server) {
  const room = await server.createRoom({ mode: "battle", rows: 7, cols: 12, seed: 8 });
  const [mei, sam] = await Promise.all(
    DEVICES.map(async (device) => new Player(await browser.newPage(device), device)),
  );
  await mei.join(room.url, "Mei");
  await sam.join(room.url, "Sam");
  const nana = await seatExtra(await browser.newPage(), room, "Nana");
  await nana.send({ type: "chat", text: "No mercy this time, dears." });
  await mei.press("Start");
  await sam.tiles.first().waitFor();
  const { board: deal } = await room.read();
  async function takePair(player, thinking) {
    const [a, b] = longestPair(await boardOf(player, deal));
    await player.tap(a);
    await sleep(thinking);
    await player.tap(b);
    await sleep(2 * thinking);
  }
  const attackOf = async (name) =>
    (await room.read()).players
      .find((player) => player.name === name)
      .items.find((item) => ATTACKS.includes(item));
  for (let i = 0; i < 6; i++) await nana.takePair();
  do await takePair(sam, 100);
  while (!(await attackOf("Sam")));
  const attack = await attackOf("Sam");
  while ((await room.read()).players[0].score <= (await room.read()).players[1].score)
    await takePair(mei, 100);
  await sleep(2500);

  const cameras = await Promise.all([mei, sam].map(camera));
  const shots = [];
  const shutter = setInterval(() => shots.push(cameras.map((latest) => latest())), 1000 / RATE);
  await takePair(mei, 300);
  await takePair(sam, 300);
  await sam.press(sam.page.getByRole("button", { name: RegExp(`^${attack}`, "i") }));
  await nana.takePair();
  await takePair(sam, 300);
  await takePair(sam, 300);
  await sleep(1200);
  clearInterval(shutter);
  return shots;
}

/** Runs in a page: puts the screens side by side in their cases, and clears what the last frame has already. */
async function compose(screens) {
  const [CASE, GAP, UNSEEN] = [12, 28, 12];
  const decode = async (data) =>
    createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
  const images = await Promise.all(screens.map(decode));
  const canvas = document.createElement("canvas");
  canvas.width = images.reduce((sum, { width }) => sum + width + 2 * CASE, GAP);
  canvas.height = images[0].height + 2 * CASE;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  let x = 0;
  for (const image of images) {
    pen.fillStyle = "#3a4743";
    pen.beginPath();
    pen.roundRect(x, 0, image.width + 2 * CASE, canvas.height, 22);
    pen.fill();
    pen.drawImage(image, x + CASE, CASE);
    x += image.width + 2 * CASE + GAP;
  }

  const frame = pen.getImageData(0, 0, canvas.width, canvas.height);
  const [now, shown] = [frame.data, window.shown];
  window.shown ??= now;
  for (let i = 0; shown && i < now.length; i += 4) {
    const change =
      Math.abs(now[i] - shown[i]) + Math.abs(now[i + 1] - shown[i + 1]) + Math.abs(now[i + 2] - shown[i + 2]);
    // A slight change is skipped only while the pixel is in motion, or it would leave a stain.
    const settled = window.previous?.[i] === now[i] && window.previous[i + 1] === now[i + 1];
    if (change > (settled ? 0 : UNSEEN)) shown.set(now.subarray(i, i + 4), i);
    else now.fill(0, i, i + 4);
  }
  window.previous = pen.getImageData(0, 0, canvas.width, canvas.height).data;
  pen.putImageData(frame, 0, 0);
  return canvas.toDataURL().split(",")[1];
}

buildServer();
const browser = await chromium.launch(launchOptions());
const server = await Server.start();
try {
  const shots = await film(browser, server);
  const page = await browser.newPage();
  const frames = [];
  for (const screens of shots) frames.push(Buffer.from(await page.evaluate(compose, screens), "base64"));
  writeFileSync(join(PROJECT, "docs", "screenshot.png"), animate(frames, RATE));
} finally {
  await browser.close();
  await server.dispose();
}
