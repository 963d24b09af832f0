import assert from "node:assert/strict";
import { test } from "node:test";
import { reduce } from "../../static/game/reducer.js";
import { moveFor } from "../../static/game/selection.js";
import { hasTwins, lookAlike } from "../../static/game/source.js";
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

// Each entry's first side is on top, and its second below.
const FACES = { pack: "p", wide: true, tiles: [0, 2, 4, 1, 3, 5] };
const packOf = (...entries) => ({ pairs: entries.map((entry) => entry.split("/")) });
const WORDS = packOf("cat/猫", "dog/狗", "fish/鱼");
const MIXED = packOf("/", "/", "/grass");

function dressed(...rows) {
  const state = racing(...rows);
  return { ...state, room: { ...state.room, faces: FACES, settings: { ring: false } } };
}

for (const [name, pack, selected, tapped, want] of [
  ["a word and another's answer are a mismatch", WORDS, 1, 5, "mistaken"],
  ["two first sides are a change of mind", WORDS, 1, 2, "selected"],
  ["so are two photos, whichever side each was dealt as", MIXED, 1, 5, "selected"],
  ["a photo and another's word are a mismatch", MIXED, 4, 6, "mistaken"],
  ["our own tiles, in place of a deleted pack, are never a mismatch", null, 1, 5, "selected"],
  ["nor are tiles that are still face down", undefined, 1, 5, "selected"],
]) {
  test(name, () => {
    assert.equal(moveFor({ ...dressed("1 2 3", "1 2 3"), selected }, tapped, 0, pack).type, want);
  });
}

test("a blocked pair of words is let go, and one of a deleted pack is not", () => {
  const state = { ...dressed("1 2", "2 1"), selected: 1 };
  assert.equal(reduce(state, moveFor(state, 4, 0, WORDS)).selected, null);
  assert.equal(reduce(state, moveFor(state, 4, 0, null)).selected, 4);
});

test("tiles look alike by what they show", () => {
  const { room } = dressed("1 2 3", "1 2 3");
  const twinsOf = (pack, id) =>
    room.board.tiles
      .filter((tile) => lookAlike(room, pack, tile, room.board.tiles[id - 1]))
      .map(({ id }) => id);
  assert.deepEqual(twinsOf(WORDS, 1), [1]);
  assert.deepEqual(twinsOf(null, 1), [1, 4]);
  assert.deepEqual(twinsOf(undefined, 1), [1]);
  assert.deepEqual(twinsOf(MIXED, 1), [1, 4]);
  assert.deepEqual(twinsOf(MIXED, 3), [3]);
  assert.deepEqual(twinsOf(packOf("3×4/12", "2×6/12", "5×5/25"), 4), [4, 5]);
  assert.deepEqual(twinsOf(packOf("波兰的/Polish", "擦亮/polish", "猫/cat"), 4), [4]);
  assert.deepEqual(
    [WORDS, MIXED, null].map((pack) => hasTwins(room, pack)),
    [false, true, true],
  );
});
