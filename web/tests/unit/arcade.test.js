import assert from "node:assert/strict";
import { test } from "node:test";
import { progressIn } from "../../static/modes/arcade/progress.js";

const at = (level, more) => ({ arcade: { level, levels: 18 }, settings: {}, phase: "playing", ...more });

for (const [name, before, room, after] of [
  ["a room with no game changes nothing", { level: 4, best: 6 }, { phase: "lobby" }, { level: 4, best: 6 }],
  ["a new level is the best", { level: 6, best: 6 }, at(7), { level: 7, best: 7 }],
  ["starting over keeps the best", { level: 6, best: 6 }, at(1), { level: 1, best: 6 }],
  [
    "running out of time keeps the place",
    {},
    at(18, { phase: "finished", winners: [] }),
    { level: 18, best: 18 },
  ],
  [
    "a win leaves nothing to continue",
    {},
    at(18, { phase: "finished", winners: ["p"] }),
    { level: 0, best: 18 },
  ],
]) {
  test(name, () => assert.deepEqual(progressIn(before, room), after));
}
