import assert from "node:assert/strict";
import { test } from "node:test";
import { runsIn } from "../../static/recap/statistics.js";
import { awardsFor } from "../../static/result/awards.js";
import "../harness/modes.js";

// biome-ignore format: a line's corners read best in a row
const [SHORT, LONG, OUTSIDE, ZIGZAG] = [
  [[1, 1], [1, 2]],
  [[1, 1], [1, 8], [3, 8]],
  [[1, 1], [0, 1], [0, 2], [1, 2]],
  [[2, 1], [2, 2], [3, 2], [3, 3]],
];

const pair = (player, seconds, path = SHORT) => ({ type: "matched", player, at: seconds * 1000, path });

/** Each player's award as "name count", after these events on a board of 8×14. */
function awarded(players, events, fields = {}, round = {}) {
  const standings = players.map((player) => ({ player, score: 0, streak: 0, ...fields[player] }));
  const runs = runsIn({ events: [...events, { type: "finished", at: 99_000, standings }] });
  const awards = awardsFor({ room: { mode: "race", pairs: 56, ...round }, runs, rows: 8, cols: 14 });
  return players.map((player) => `${awards.get(player).name} ${awards.get(player).count}`);
}

test("each gets what they did best, and no two the same", () => {
  const events = [
    pair("ana", 6.01),
    pair("bo", 10, LONG),
    pair("cy", 20, OUTSIDE),
    pair("di", 30, ZIGZAG),
    pair("ed", 40),
    pair("ed", 40.75),
  ];
  assert.deepEqual(awarded(["ana", "bo", "cy", "di", "ed", "flo"], events), [
    "first 6.1",
    "long 9",
    "outside 1",
    "turns 1",
    "quick 0.8",
    "sport 0",
  ]);
});

test("a comeback is from three behind to the most pairs", () => {
  const pairs = (player, from, count) => Array.from({ length: count }, (_, i) => pair(player, from + 10 * i));
  const chase = (count, ...rest) =>
    awarded(["ana", "bo"], [...pairs("bo", 10, 3), ...pairs("ana", 50, count)], ...rest)[0];
  assert.equal(chase(4), "comeback 3");
  assert.equal(chase(3), "pairs 0");
  assert.equal(chase(4, { ana: { team: 1 }, bo: { team: 1 } }, { mode: "teams" }), "pairs 0");
  assert.equal(chase(4, {}, { mode: "coop" }), "pairs 0");
});

test("a pair that was lost in a photo finish counts for whoever won it", () => {
  const events = [pair("bo", 10, LONG), { type: "credited", from: "bo", to: "ana", at: 10_000 }];
  assert.deepEqual(awarded(["ana", "bo"], events), ["photo 1", "close 1"]);
});

test("in a crowd an award is given again, with each player's own figure", () => {
  const events = [pair("ana", 1), pair("bo", 2), pair("cy", 3)];
  assert.deepEqual(awarded(["ana", "bo", "cy"], events, { ana: { streak: 4 } }), [
    "streak 4",
    "quick 2",
    "quick 3",
  ]);
});

test("after several levels, the last one's first pair is not the game's, and earlier pairs count", () => {
  const round = { mode: "coop", coop: { level: 3 } };
  assert.deepEqual(awarded(["ana", "bo"], [pair("ana", 6)], { bo: { carried: 90 } }, round), [
    "pairs 0",
    "pairs 0",
  ]);
});
