// Measures the client on a CPU slowed four times: with eight bots on 16×30 with gravity, and with one on
// the usual board.
// Run it on an idle machine: node tools/speed.js [seconds for each race] [part of a race's name]
//
// A tap's time runs from the press, or from the lift on a board that pans, to the end of the first paint that
// shows its answer. Much of it is the wait for the next frame, which no page can shorten. So the same taps are
// made on a blank page. The page's own work is its handlers, and the frame from its callbacks to the end of its paint.
// "To the screen" is the browser's own figure, which adds raster and compositing and comes in steps of 8 ms.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findPath } from "../static/game/path.js";
import { LAPTOP, PHONE, Player } from "../tests/harness/player.js";
import buildServer, { launchOptions } from "../tests/harness/programs.js";
import { Server } from "../tests/harness/server.js";

const SLOWDOWN = 4;
const CROWDED = { settings: { rows: 16, cols: 30, gravity: "down" }, bots: 8 };
const RACES = {
  "phone, 16×30": { device: PHONE, ...CROWDED },
  "laptop, 16×30": { device: LAPTOP, ...CROWDED },
  "phone, 8×14": { device: PHONE, settings: {}, bots: 1 },
};
const SECONDS = Number(process.argv[2] ?? 20);
const ONLY = process.argv[3] ?? "";
const BETWEEN_TAPS_MS = 300;

/** Runs in the page. A tap is answered once the frame that shows its effect has been painted. */
function instrument() {
  const notes = { taps: [], tasks: [], events: [] };
  const observe = (options, into) =>
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) into.push({ name, startTime, duration });
    }).observe(options);
  observe({ type: "longtask" }, notes.tasks);
  observe({ type: "event", durationThreshold: 16 }, notes.events);

  let before;
  const look = () => ({
    selected: document.querySelector(".selected"),
    line: [...document.querySelectorAll(".line.mine")].at(-1),
    at: performance.now(),
  });
  const onEnd = ({ type, timeStamp }) => {
    const { selected, line } = look();
    const pair = line !== before.line;
    if (!pair && selected === before.selected) return;
    const handling = performance.now() - before.at;
    requestAnimationFrame(() => {
      const frameAt = performance.now();
      const note = () => {
        const now = performance.now();
        notes.taps.push({ type, timeStamp, pair, paint: now - timeStamp, work: handling + now - frameAt });
      };
      // One posted from a frame's callback is the first task after its paint.
      scheduler.postTask(note, { priority: "user-blocking" });
    });
  };
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(type, () => (before = look()), { capture: true });
    addEventListener(type, onEnd);
  }
  return notes;
}

/** Runs in the page: how long it is from the first tile of the deal to the last. */
function timeDeal() {
  return new Promise((resolve) => {
    const times = [];
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ addedNodes }) => addedNodes.length > 0)) return;
      if (!document.querySelector("[data-tile]") || times.push(performance.now()) > 1) return;
      setTimeout(() => {
        observer.disconnect();
        resolve(times.at(-1) - times[0]);
      }, 2000);
    });
    observer.observe(document.querySelector(".tiles"), { childList: true, subtree: true });
  });
}

/** Runs in the page: the middle of each of these tiles, if both can be seen. */
function pointsOf(pairs) {
  const seen = document.querySelector(".viewport").getBoundingClientRect();
  const middle = (id) => {
    const box = document.querySelector(`[data-tile="${id}"]`)?.getBoundingClientRect();
    const inside =
      box && box.top > seen.top && box.bottom < seen.bottom && box.left > seen.left && box.right < seen.right;
    return inside && [box.x + box.width / 2, box.y + box.height / 2];
  };
  for (const pair of pairs) if (pair.every(middle)) return pair.map(middle);
  return [[seen.x + seen.width / 2, seen.y + seen.height / 2]];
}

const openPairs = (board) =>
  board.tiles.flatMap((a) =>
    board.tiles.filter((b) => a.id < b.id && findPath(board, true, a, b)).map((b) => [a.id, b.id]),
  );

const tap = ({ mouse, touchscreen }, device, x, y) =>
  device.hasTouch ? touchscreen.tap(x, y) : mouse.click(x, y);

/** The browser reports no event that took under 16 ms. */
const toScreen = ({ taps, events }) =>
  taps.map(
    ({ type, timeStamp }) =>
      events.find(({ name, startTime }) => name === type && Math.abs(startTime - timeStamp) < 1)?.duration ??
      16,
  );

async function measure(browser, server, { device, settings, bots }) {
  const room = await server.createRoom({ ...settings, seed: 1, countdown: 3 });
  const page = await browser.newPage(device);
  const player = await new Player(page, device).join(room.url, "Mei");
  for (let i = 0; i < bots; i++) await player.addBot("Hard");
  await player.press("Start");
  await page.locator(".face-down").first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const notes = await page.evaluateHandle(instrument);
  const deal = await page.evaluate(timeDeal);
  const dealtAt = await page.evaluate(() => performance.now());

  let made = 0;
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; ) {
    const { board, phase } = await room.read();
    if (phase !== "playing") break;
    // From all over the board: the first pairs in reading order have nothing above them to fall.
    const pairs = openPairs(board);
    pairs.push(...pairs.splice(0, (made * 7) % pairs.length));
    for (const [x, y] of await page.evaluate(pointsOf, pairs)) {
      await tap(page, device, x, y);
      made++;
      await sleep(BETWEEN_TAPS_MS);
    }
  }

  const { taps, tasks, events } = await notes.jsonValue();
  const { players } = await room.read();
  const shed = (await page.locator("html.slow").count()) > 0;
  await page.close();
  const blank = await measureBlank(browser, device);
  const paints = (some) => some.map(({ paint }) => paint);
  const work = (some) => some.map(({ work }) => work);
  const longest = (some) => Math.max(0, ...some.map(({ duration }) => duration));
  const racing = tasks.filter(({ startTime }) => startTime > dealtAt);
  return {
    "pairs taken": players.reduce((sum, { score }) => sum + score, 0),
    "taps made": made,
    "  answered": taps.length,
    "tap to paint, median ms": quantile(paints(taps), 0.5),
    "  on a blank page": quantile(paints(blank.taps), 0.5),
    "  a selection": quantile(paints(taps.filter(({ pair }) => !pair)), 0.5),
    "  a pair": quantile(paints(taps.filter(({ pair }) => pair)), 0.5),
    "the page's own work, median ms": quantile(work(taps), 0.5),
    "  on a blank page ": quantile(work(blank.taps), 0.5),
    "  for a selection": quantile(work(taps.filter(({ pair }) => !pair)), 0.5),
    "  for a pair": quantile(work(taps.filter(({ pair }) => pair)), 0.5),
    "effects shed": shed,
    "tap to paint, 95% ms": quantile(paints(taps), 0.95),
    "tap to the screen, median ms": quantile(toScreen({ taps, events }), 0.5),
    "  a blank page's": quantile(toScreen(blank), 0.5),
    "tasks over 50 ms in the race": racing.length,
    "  the longest, ms": longest(racing),
    "longest task at the deal, ms": longest(tasks.filter((task) => !racing.includes(task))),
    "  first tile to last, ms": Math.round(deal),
  };
}

/** The same taps on a page with one button, which shows how much of the wait is the browser's and the machine's. */
async function measureBlank(browser, device) {
  const page = await browser.newPage(device);
  await page.setContent(`<button onpointerdown="this.classList.toggle('selected')" style="inset: 0; position: fixed">
    </button><style>.selected { background: red }</style>`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const notes = await page.evaluateHandle(instrument);
  for (let i = 0; i < 21; i++) {
    await tap(page, device, 100, 100);
    await sleep(BETWEEN_TAPS_MS);
  }
  const noted = await notes.jsonValue();
  await page.close();
  return noted;
}

const quantile = (values, q) => Math.round(values.sort((a, b) => a - b)[Math.floor(values.length * q)]);

buildServer();
const browser = await chromium.launch(launchOptions());
const server = await Server.start();
try {
  const table = {};
  for (const [name, race] of Object.entries(RACES)) {
    if (!name.includes(ONLY)) continue;
    for (const [figure, value] of Object.entries(await measure(browser, server, race))) {
      table[figure] = { ...table[figure], [name]: value };
    }
  }
  console.table(table);
} finally {
  await browser.close();
  await server.dispose();
}
