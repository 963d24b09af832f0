// Measures the client on a CPU slowed four times: with eight bots on 16×30 with gravity, and with one on
// the usual board.
// Run it on an idle machine: node tools/speed.js [seconds for each race]

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findPath } from "../static/js/game/path.js";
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
const BETWEEN_TAPS_MS = 300;

/** Runs in the page. A tap is answered once the frame that shows its effect has been painted. */
function instrument() {
  const notes = { select: [], pair: [], work: [], tasks: [] };
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) notes.tasks.push({ startTime, duration });
  }).observe({ type: "longtask" });

  let before;
  const look = () => ({
    selected: document.querySelector(".selected"),
    line: [...document.querySelectorAll(".line.mine")].at(-1),
    at: performance.now(),
  });
  const onEnd = ({ timeStamp }) => {
    const { selected, line } = look();
    const answers = line !== before.line ? notes.pair : selected !== before.selected && notes.select;
    if (!answers) return;
    const handling = performance.now() - before.at;
    requestAnimationFrame(() => {
      const frameAt = performance.now();
      const note = () => {
        answers.push(performance.now() - timeStamp);
        notes.work.push(handling + performance.now() - frameAt);
      };
      // One posted from a frame's callback is the first task after its paint.
      scheduler.postTask(note, { priority: "user-blocking" });
    });
  };
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, () => (before = look()), { capture: true });
    addEventListener(type, onEnd);
  }
  return notes;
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

async function measure(browser, server, { device, settings, bots }) {
  const room = await server.createRoom({ ...settings, seed: 1, countdown: 3 });
  const page = await browser.newPage(device);
  const player = await new Player(page, device).join(room.url, "Mei");
  for (let i = 0; i < bots; i++) await player.press("Add a bot: Hard");
  await player.press("Start");
  await page.locator(".face-down").first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const notes = await page.evaluateHandle(instrument);
  await page.waitForFunction(() => document.querySelector("[data-tile]"));
  await sleep(1000);
  const dealtAt = await page.evaluate(() => performance.now());

  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; ) {
    const { board, phase } = await room.read();
    if (phase !== "playing") break;
    for (const [x, y] of await page.evaluate(pointsOf, openPairs(board))) {
      await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await sleep(BETWEEN_TAPS_MS);
    }
  }

  const { select, pair, work, tasks } = await notes.jsonValue();
  const { players } = await room.read();
  await page.close();
  const longest = (some) => Math.max(0, ...some.map(({ duration }) => duration));
  const racing = tasks.filter(({ startTime }) => startTime > dealtAt);
  return {
    "pairs taken": players.reduce((sum, { score }) => sum + score, 0),
    taps: select.length + pair.length,
    "tap to paint, median ms": quantile([...select, ...pair], 0.5),
    "  a selection": quantile(select, 0.5),
    "  a pair": quantile(pair, 0.5),
    "  the page's own work": quantile(work, 0.5),
    "tap to paint, 95% ms": quantile([...select, ...pair], 0.95),
    "tasks over 50 ms in the race": racing.length,
    "  the longest, ms": longest(racing),
    "longest task at the deal, ms": longest(tasks.filter((task) => !racing.includes(task))),
  };
}

/** The same taps on a page with one button, which shows how much of the wait is the browser's and the machine's. */
async function measureBlank(browser) {
  const page = await browser.newPage(PHONE);
  await page.setContent(`<button onpointerdown="this.classList.toggle('selected')" style="inset: 0; position: fixed">
    </button><style>.selected { background: red }</style>`);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const notes = await page.evaluateHandle(instrument);
  for (let i = 0; i < 15; i++) {
    await page.touchscreen.tap(100, 100);
    await sleep(BETWEEN_TAPS_MS);
  }
  const { select } = await notes.jsonValue();
  await page.close();
  return `A blank page takes ${quantile(select, 0.5)} ms from tap to paint.`;
}

const quantile = (values, q) => Math.round(values.sort((a, b) => a - b)[Math.floor(values.length * q)]);

buildServer();
const browser = await chromium.launch(launchOptions());
const server = await Server.start();
try {
  const table = {};
  for (const [name, race] of Object.entries(RACES)) {
    for (const [figure, value] of Object.entries(await measure(browser, server, race))) {
      table[figure] = { ...table[figure], [name]: value };
    }
  }
  console.table(table);
  console.log(await measureBlank(browser));
} finally {
  await browser.close();
  await server.dispose();
}
