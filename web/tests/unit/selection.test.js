import assert from "node:assert/strict";
import { test } from "node:test";
import { reduce } from "../../static/game/reducer.js";
import { moveFor } from "../../static/game/selection.js";
import { racing } from "../harness/states.js";

const cases = [
  { name: "a tap selects", rows: ["1 1"], taps: [1], selected: 1 },
  { name: "a second tap on it lets go", rows: ["1 1"], taps: [1, 1], selected: null },
  { name: "another kind becomes the selection", rows: ["1 2 2 1"], taps: [1, 2], selected: 2 },
  { name: "so does a partner that is blocked", rows: ["1 2", "2 1"], taps: [1, 4], selected: 4 },
  {
    name: "of three of a kind, two go",
    rows: ["1 1 1 1"],
    taps: [1, 2, 3],
    selected: 3,
    claims: [{ a: 1, b: 2 }],
  },
  {
    name: "a tile that is vanishing takes no tap",
    rows: ["1 1 2 2"],
    taps: [1, 2, 3, 2],
    selected: 3,
    claims: [{ a: 1, b: 2 }],
  },
  {
    name: "a line may cross cells that a pending claim has emptied",
    rows: ["1 2 2 1"],
    taps: [2, 3, 1, 4],
    selected: null,
    claims: [
      { a: 2, b: 3 },
      { a: 1, b: 4 },
    ],
  },
  {
    name: "nothing is played once the round is over",
    rows: ["1 1"],
    phase: "finished",
    taps: [1],
    selected: null,
  },
];

for (const { name, rows, phase = "playing", taps, selected, claims = [] } of cases) {
  test(name, () => {
    let state = racing(...rows);
    state.room = { ...state.room, phase, settings: { ring: false } };
    for (const tile of taps) {
      const move = moveFor(state, tile, 0);
      if (move) state = reduce(state, move);
    }
    assert.equal(state.selected, selected);
    assert.deepEqual(state.pending, claims);
  });
}

test("a leader's taps count again when their wait is over", () => {
  const start = racing("1 1 2 2");
  start.room.mode = "family";
  const state = reduce(start, { type: "matched", player: "mei", a: 1, b: 2, waitUntil: 500 });
  assert.equal(moveFor(state, 3, 499), null);
  assert.deepEqual(moveFor(state, 3, 500), { type: "selected", tile: 3 });
});

test("a spectator's never do", () => {
  assert.equal(moveFor({ ...racing("1 1"), you: "kai" }, 1, 0), null);
});
