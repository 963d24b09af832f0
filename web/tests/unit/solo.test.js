import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf } from "../../static/game/board.js";
import { findPath } from "../../static/game/path.js";
import { bestTimes, recordTime } from "../../static/modes/solo/best-times.js";
import { countOpenPairs } from "../../static/modes/solo/open-pairs.js";

/** As the first version of the client stored them. */
const STORED =
  '{"version":1,"bests":[{"rows":6,"cols":14,"gravity":"none","unassisted":90000,"assisted":70000}]}';

const game = (time, more) => ({
  board: { rows: 6, cols: 14 },
  gravity: "none",
  settings: {},
  standings: [{ time }],
  ...more,
});

test("stored best times are read, and beaten only by a game of their own sort", () => {
  const after = (room) => recordTime(JSON.parse(STORED), room);
  assert.equal(after(game(80_000)).isRecord, true);
  assert.deepEqual(bestTimes(after(game(80_000)).stored), [
    {
      rows: 6,
      cols: 14,
      gravity: "none",
      unassisted: 80_000,
      assisted: 70_000,
      improved: { unassisted: true },
    },
  ]);
  assert.deepEqual(after(game(80_000, { assisted: true })), {
    stored: JSON.parse(STORED),
    best: 70_000,
    isRecord: false,
  });
  assert.equal(bestTimes(after(game(99_000, { gravity: "down" })).stored).length, 2);
  assert.deepEqual(after(game(1000, { settings: { ownBoard: true } })), { stored: JSON.parse(STORED) });
});

test("a first time is no record and a quicker one is, after a reload too", () => {
  let stored = null;
  const records = [90_000, 90_000, 80_000, 80_000, 85_000].map((time) => {
    const after = recordTime(stored, game(time));
    stored = after.stored;
    return after.isRecord;
  });
  assert.deepEqual(records, [false, false, true, true, false]);
});

test("best times from a later version are left as they are", () => {
  const stored = { version: 2, bests: "otherwise" };
  assert.deepEqual(recordTime(stored, game(1000)), { stored });
  assert.deepEqual(bestTimes(stored), []);
});

test("the count of open pairs agrees with the path search", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  for (let i = 0; i < 300; i++) {
    const [cols, gaps, ring] = [1 + below(7), below(8), i % 2 === 0];
    const row = () => Array.from({ length: cols }, () => (below(10) < gaps ? 0 : 1 + below(4)));
    const board = boardOf(Array.from({ length: 1 + below(7) }, row));
    const open = board.tiles.flatMap((a) =>
      board.tiles.filter((b) => a.id < b.id && findPath(board, ring, a, b)),
    );
    assert.equal(countOpenPairs(board, ring), open.length, JSON.stringify({ board, ring }));
  }
});
