import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { afterFalls } from "../../static/game/board.js";
import { asSeen, falls, GRAVITIES } from "../../static/game/gravity.js";
import { picture } from "../harness/states.js";

// The engine's own vectors, so that a tile lands at once where the server will put it.
const vectors = JSON.parse(readFileSync(new URL("../../../engine/testdata/falls.json", import.meta.url)));

function fallen(ids, gravity) {
  const tiles = ids.flatMap((line, r) => line.flatMap((id, c) => (id ? { id, row: r + 1, col: c + 1 } : [])));
  const board = { rows: ids.length, cols: ids[0].length, tiles };
  return picture(afterFalls(board, falls(board, gravity)));
}

const turned = (ids) => ids[0].map((_, c) => ids.map((line) => line[c]));

test("the vectors have every gravity that the client has, and no other", () => {
  assert.deepEqual([...new Set(vectors.map(({ gravity }) => gravity))], GRAVITIES);
});

for (const { name, gravity, before, after } of vectors) {
  test(name, () => assert.deepEqual(fallen(before, gravity), after));
}

test("a turned board falls the way that its player is told", () => {
  for (const { name, gravity, before, after } of vectors) {
    assert.deepEqual(fallen(turned(before), asSeen(gravity, true)), turned(after), name);
  }
});
