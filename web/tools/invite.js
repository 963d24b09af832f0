// Measures the way from an invite to the board, with a cold cache, plain HTTP and 400 ms of round trip, and how
// soon the server is ready. Name other builds to measure them in the same run: node tools/invite.js [binary ...]
//
// It exits with 1 if this build misses an aim.

import { chromium } from "@playwright/test";
import { costOfInvite } from "../tests/harness/invite.js";
import buildServer, { launchOptions } from "../tests/harness/programs.js";
import { Server } from "../tests/harness/server.js";

const ROUND_TRIP_MS = 400;
const RUNS = 5;
const AIMS = { "round trips": 6, requests: 12, KB: 150, "server ready, ms": 1000 };

async function measure(browser, binary) {
  process.env.LIANLIAN_BIN = binary;
  const startedAt = performance.now();
  const server = await Server.start();
  try {
    await fetch(`${server.url}readyz`);
    const ready = performance.now() - startedAt;
    const cost = await costOfInvite(browser, server, ROUND_TRIP_MS);
    return {
      "round trips": cost.roundTrips,
      "  with TCP's handshakes": cost.withHandshakes,
      requests: cost.requests.length,
      KB: cost.bytes / 1000,
      "to the board, ms": cost.ms,
      "server ready, ms": ready,
    };
  } finally {
    await server.dispose();
  }
}

const median = (values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

buildServer();
const builds = { "this build": process.env.LIANLIAN_BIN };
for (const binary of process.argv.slice(2)) builds[binary] = binary;

const browser = await chromium.launch(launchOptions());
const table = {};
try {
  for (const [name, binary] of Object.entries(builds)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(browser, binary));
    for (const figure of Object.keys(runs[0])) {
      table[figure] = {
        aim: AIMS[figure] ?? "",
        ...table[figure],
        [name]: median(runs.map((run) => run[figure])),
      };
    }
  }
} finally {
  await browser.close();
}
console.table(table);
if (Object.entries(AIMS).some(([figure, aim]) => table[figure]["this build"] > aim)) process.exitCode = 1;
