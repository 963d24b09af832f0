import assert from "node:assert/strict";
import { test } from "node:test";
import { momentSpotter } from "../../static/game/moments.js";
import { player, racing } from "../harness/states.js";

const NAMES = ["mei", "bo", "sam"];

/** Shows a spotter each `[seconds, ...scores]`, and returns what it says of each. Mei and Sam are one team. */
function spotted(changes, ...steps) {
  const spot = momentSpotter();
  const room = { ...racing("1 1").room, pairs: 20, ...changes };
  return steps.map(([seconds, ...scores]) => {
    const players = scores.map((score, i) => player(NAMES[i], i + 1, { score, team: 1 + (i % 2) }));
    const left = room.pairs - (room.ownBoards ? 0 : scores.reduce((sum, score) => sum + score));
    const moment = spot({ ...room, players, board: { tiles: Array(2 * left) } }, "watcher", seconds * 1000);
    return moment?.lead?.key ?? moment?.count ?? "";
  });
}

test("the lead changes hands only when someone else is ahead of all", () => {
  assert.deepEqual(spotted({}, [0, 0, 0], [1, 1, 0], [2, 1, 1], [3, 2, 1], [4, 2, 2], [5, 2, 3]), [
    "",
    "",
    "",
    "",
    "",
    "bo",
  ]);
});

test("a quick change back waits its turn, and is dropped if it doesn't last", () => {
  const start = [
    [0, 1, 0],
    [1, 1, 2],
    [2, 3, 2],
  ];
  assert.deepEqual(spotted({}, ...start, [6, 3, 2]), ["", "bo", "", "mei"]);
  assert.deepEqual(spotted({}, ...start, [3, 3, 4], [6, 3, 4]), ["", "bo", "", "", ""]);
});

test("between teams the lead is a team's, and in co-op nobody's", () => {
  const steps = [
    [0, 0, 3, 0],
    [1, 2, 3, 2],
    [9, 2, 3, 4],
  ];
  assert.deepEqual(spotted({ mode: "teams", settings: { teams: 2 } }, ...steps), ["", 1, ""]);
  assert.deepEqual(spotted({ mode: "coop" }, ...steps), ["", "", ""]);
});

test("the last pairs are marked once, even if the fifth from last was missed or comes back", () => {
  assert.deepEqual(spotted({}, [0, 14], [1, 15], [2, 14], [3, 15], [4, 16]), ["", 5, "", "", ""]);
  assert.deepEqual(spotted({}, [0, 14], [1, 16]), ["", 4]);
  assert.deepEqual(spotted({ mode: "sprint", ownBoards: true }, [0, 14, 9], [1, 15, 9]), ["", 5]);
});

test("they are no news to someone who has just come, or on a tiny board", () => {
  assert.deepEqual(spotted({}, [0, 15], [1, 16]), ["", ""]);
  assert.deepEqual(spotted({ pairs: 6 }, [0, 0], [1, 1]), ["", ""]);
});

test("a lead that comes with the last pairs follows them", () => {
  assert.deepEqual(spotted({}, [0, 7, 6], [1, 7, 8], [2, 7, 8], [4, 7, 8]), ["", 5, "", "bo"]);
});
