import assert from "node:assert/strict";
import { test } from "node:test";
import { feats as coopFeats } from "../../static/modes/coop/feats.js";
import { recordRound } from "../../static/result/bests.js";
import "../harness/modes.js";

const sprint = (round, time, changes = {}) => ({
  code: "K7QM2X",
  round,
  mode: "sprint",
  gravity: "none",
  board: { rows: 6, cols: 10 },
  settings: { shape: "none", difficulty: "normal" },
  standings: [{ player: "mei", score: 30, streak: 2, time }, { player: "bo" }],
  ...changes,
});

const STORED = { version: 1, records: { "time 6x10 none normal none": 50_000, streak: 4 } };
const featsOf = (room, stored = STORED, modeFeats) => recordRound(stored, room, "mei", modeFeats).feats;

test("a stored sample of version 1 is read, and only a quicker time beats it", () => {
  assert.deepEqual(featsOf(sprint(1, 49_999)), [{ kind: "time", value: 49_999 }]);
  assert.deepEqual(featsOf(sprint(1, 50_000)), []);
});

test("a first result, and the first on another deal, is kept but not celebrated", () => {
  assert.deepEqual(featsOf(sprint(1, 70_000), null), []);
  const { bests, feats } = recordRound(STORED, sprint(1, 70_000, { gravity: "down" }), "mei");
  assert.deepEqual(feats, []);
  assert.deepEqual(featsOf(sprint(2, 60_000, { gravity: "down" }), bests), [{ kind: "time", value: 60_000 }]);
});

test("a round is celebrated again after a reload, and its equal is not", () => {
  const { bests, feats } = recordRound(STORED, sprint(1, 40_000), "mei");
  assert.deepEqual(featsOf(sprint(1, 40_000), bests), feats);
  assert.deepEqual(featsOf(sprint(2, 40_000), bests), []);
});

test("a race has a pace and a streak, and co-op a level", () => {
  const standings = [{ player: "mei", score: 20, streak: 5 }, { player: "bo" }];
  const race = sprint(1, 0, { standings, startedAt: 0, endedAt: 120_000 });
  const stored = { records: { "pace 6x10 none normal none": 9, "level 6x10 none normal": 2, streak: 4 } };
  assert.deepEqual(featsOf(race, stored), [
    { kind: "pace", value: 10 },
    { kind: "streak", value: 5 },
  ]);
  assert.deepEqual(
    featsOf({ ...race, mode: "coop", coop: { level: 4 }, timeUp: true }, stored, coopFeats)[0],
    {
      kind: "level",
      value: 3,
    },
  );
});

test("a stopped round, a board of one's own and watching set none", () => {
  for (const changes of [{ stopped: true }, { settings: { ownBoard: true } }, { standings: [] }]) {
    assert.deepEqual(featsOf(sprint(1, 1000, changes)), []);
  }
});

test("a later version's bests are left as they are, and rubbish is replaced", () => {
  const later = { version: 2, times: [] };
  assert.deepEqual(recordRound(later, sprint(1, 1000), "mei"), { bests: later, feats: [] });
  assert.equal(recordRound(7, sprint(1, 1000), "mei").bests.version, 1);
});
