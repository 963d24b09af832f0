import assert from "node:assert/strict";
import { test } from "node:test";
import { obstacle } from "../../static/board/obstacle.js";
import { boardOf } from "../../static/game/board.js";
import { findPath } from "../../static/game/path.js";

function why(text, ring) {
  const board = boardOf(text.split("/").map((row) => row.trim().split(" ").map(Number)));
  const { path, blockers } = obstacle(board, ring, ...board.tiles.filter(({ kind }) => kind === 1));
  return { path: path.join(" "), blockers: blockers.join(" ") };
}

test("a walled-in pair is shown the line that crosses the fewest tiles", () => {
  assert.deepEqual(why("1 2 2 1 / 0 3 0 0", false), { path: "1,1 2,1 2,4 1,4", blockers: "2,2" });
});

test("a clear line with a turn too many is shown as it is", () => {
  assert.deepEqual(why("1 2 / 2 1", true), { path: "1,1 1,0 3,0 3,2 2,2", blockers: "" });
});

test("every blocked pair has a reason that is true", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let round = 0; round < 60; round++) {
    const board = boardOf(
      Array.from({ length: 5 }, () => Array.from({ length: 6 }, () => Number(random() < 0.5))),
    );
    const ring = round % 2 === 0;
    for (const a of board.tiles) {
      for (const b of board.tiles.filter((tile) => tile !== a && !findPath(board, ring, a, tile))) {
        const { path, blockers } = obstacle(board, ring, a, b);
        assert.deepEqual([path[0], path.at(-1)].flat(), [a.row, a.col, b.row, b.col]);
        assert.equal(blockers.length === 0, path.length > 4);
        const rest = board.tiles.filter(({ row, col }) => !blockers.some(([r, c]) => r === row && c === col));
        if (blockers.length > 0) assert.ok(findPath({ ...board, tiles: rest }, ring, a, b));
      }
    }
  }
});
