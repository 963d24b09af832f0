import assert from "node:assert/strict";
import { test } from "node:test";
import { moodOf, moodsAfter } from "../../static/game/moods.js";
import { player, racing } from "../harness/states.js";

const { room } = racing("1 1");

for (const [want, why, changes, fields, form] of [
  ["calm", "in the lobby", { phase: "lobby" }, {}, {}],
  ["ready", "once they say so", { phase: "lobby" }, { ready: true }, {}],
  ["ready", "in a countdown", { phase: "countdown" }, {}, {}],
  ["calm", "while away", { phase: "countdown" }, { connected: false }, {}],
  ["winning", "in the lead", {}, {}, { leads: true }],
  ["streak", "even in the lead", {}, {}, { leads: true, streak: true }],
  ["beaten", "just after losing the lead", {}, {}, { overtaken: true }],
  ["frozen", "even on a streak", { mode: "battle" }, { frozen: { until: 101 } }, { streak: true }],
  ["calm", "after the thaw", { mode: "battle" }, { frozen: { until: 100 } }, {}],
  ["frozen", "while a leader waits", { mode: "family" }, { waitUntil: 101 }, { leads: true }],
  ["winning", "with their own board cleared", { mode: "sprint" }, { clearedAt: 50 }, {}],
]) {
  test(`a player is ${want} ${why}`, () => {
    assert.equal(moodOf({ ...room, ...changes }, player("mei", 1, fields), 100, form), want);
  });
}

for (const [why, ranks, outcome, want] of [
  ["a duel", [1, 2], { winners: ["0"] }, "winning beaten"],
  ["a tie", [1, 1], { winners: ["0", "1"] }, "winning winning"],
  ["a crowd", [1, 2, 3, 4, 5], { winners: ["0"] }, "winning calm calm beaten beaten"],
  ["a round that was stopped", [1, 2], { winners: [], stopped: true }, "calm calm"],
  ["a round in format 1, which names no winner", [1, 2], {}, "winning beaten"],
  [
    "every level of co-op",
    [1, 1],
    { mode: "coop", winners: [], levelsCleared: 9, coop: { levels: 9 } },
    "winning winning",
  ],
  [
    "too few of them",
    [1, 2],
    { mode: "coop", winners: [], timeUp: true, levelsCleared: 2, coop: { levels: 9 } },
    "beaten beaten",
  ],
]) {
  test(`the moods after ${why}`, () => {
    const standings = ranks.map((rank, i) => ({ player: String(i), rank, score: 9 - rank }));
    const moods = moodsAfter({ ...room, phase: "finished", standings, ...outcome });
    assert.equal([...moods.values()].join(" "), want);
  });
}
