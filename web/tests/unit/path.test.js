import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findPath } from "../../static/game/path.js";
import { board } from "../harness/states.js";

// The engine's own vectors, so that the line drawn at once is the line that everyone else sees.
const vectors = JSON.parse(readFileSync(new URL("../../../engine/testdata/paths.json", import.meta.url)));

test("there are vectors", () => assert.ok(vectors.length > 0));

for (const { name, ring, board: rows, from, to, path } of vectors) {
  test(name, () => {
    const dealt = board(...rows);
    const [a, b] = [from, to].map(([row, col]) =>
      dealt.tiles.find((tile) => tile.row === row && tile.col === col),
    );
    assert.deepEqual(a && b ? findPath(dealt, ring, a, b) : null, path);
  });
}
