import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "../../static/board/keyboard.js";
import { predict } from "../../static/game/claims.js";
import { nearestRivals } from "../../static/game/ranking.js";
import { reduce } from "../../static/game/reducer.js";
import { launcher } from "../../static/modes/battle/launcher.js";
import { runsIn } from "../../static/recap/statistics.js";
import { board, player, racing, tileIds } from "../harness/states.js";

function battle(players, ...rows) {
  const state = racing(...rows);
  const { board: deal } = state.room;
  return { ...state, room: { ...state.room, mode: "battle", ownBoards: true, pairs: 50, deal, players } };
}

test("a pair that junk has blocked comes back, and nothing else changes", () => {
  const before = battle([player("mei", 1, { score: 1 })], "1 0 0 1");
  const claim = { a: 1, b: 4 };
  let state = reduce(before, { type: "claimed", claim });
  state = reduce(state, { type: "changed", player: "mei", board: board("1 2 2 1") });
  assert.deepEqual(tileIds(predict(state)), [2, 3]);
  state = reduce(state, { type: "answered", claim, refusal: "no_path" });
  assert.deepEqual([tileIds(predict(state)), predict(state).players[0].score], [[1, 2, 3, 4], 1]);
});

test("my selection outlasts a change to my board, unless its tile has gone", () => {
  const state = { ...battle([player("mei", 1)], "1 1 2 2"), selected: 3 };
  const after = (row) => reduce(state, { type: "changed", player: "mei", board: board(row) }).selected;
  assert.deepEqual([after("0 0 2 2"), after("1 1 0 0")], [3, null]);
});

test("a phone shows the leader, whomever I have picked, and those closest to me by pairs left", () => {
  const fields = {
    mei: { score: 10 },
    leader: { score: 30 },
    junked: { score: 40, extra: 29 },
    next: { score: 8 },
    away: { score: 10, connected: false },
    done: { score: 50, time: 1 },
    last: { score: 0 },
  };
  const { room } = battle(
    Object.entries(fields).map(([id, own], i) => player(id, i + 1, own)),
    "1 1",
  );
  assert.deepEqual(nearestRivals(room, "mei", undefined, 3), ["leader", "junked", "next"]);
  assert.deepEqual(nearestRivals(room, "mei", "last", 3), ["leader", "last", "junked"]);
});

test("the key that finds a tile's kind sees nothing under a fog", () => {
  const tiles = [false, true, true, false].map((covered, x) => ({ x, y: 0, kind: 1, covered }));
  assert.deepEqual([step(tiles, tiles[0], "f").x, step(tiles, tiles[1], "f").x], [3, 1]);
});

test("a player's line in the chart falls with junk", () => {
  const events = [
    { type: "matched", player: "mei", at: 1 },
    { type: "changed", player: "mei", at: 2, left: 2 },
    { type: "matched", player: "mei", at: 3 },
    { type: "finished", at: 4, standings: [{ player: "mei" }] },
  ];
  assert.deepEqual(runsIn({ room: { pairs: 2 }, events })[0].steps, [
    [1, 1],
    [2, 0],
    [3, 1],
  ]);
});

/** Mei holds a fog and a bomb, and Bo is at peace until the time 1000. */
function armed(answer = { type: "ok" }) {
  const players = [player("mei", 1, { items: ["fog", "bomb"] }), player("bo", 2, { peaceUntil: 1000 })];
  const rig = { now: 0, sent: [], refusals: [] };
  const send = async ({ item }) => rig.sent.push(item) && answer;
  const tick = (draw) => Object.assign(rig, { tick: draw });
  const context = { state: battle(players, "1 1"), seat: { now: () => rig.now, send }, tick };
  return Object.assign(rig, { items: launcher(context, ({ reason }) => rig.refusals.push(reason)) });
}

test("an attack waits out its target's peace, and holds up no other item", async () => {
  const rig = armed();
  rig.items.toggle("fog");
  rig.items.toggle("bomb");
  rig.items.toggle("bomb");
  await new Promise(setImmediate);
  assert.deepEqual([rig.sent, rig.items.holdsBack("fog")], [["bomb"], true]);
  rig.now = 1000;
  await rig.tick();
  await rig.tick();
  assert.deepEqual(rig.sent, ["bomb", "fog"]);
});

test("a second tap calls off an attack that is waiting", async () => {
  const rig = armed();
  rig.items.toggle("fog");
  rig.items.toggle("fog");
  rig.now = 1000;
  await rig.tick();
  assert.deepEqual(rig.sent, []);
});

test("an attack goes on waiting if another was first, but not if it would do nothing", async () => {
  for (const [reason, waits, told] of [
    ["at_peace", true, []],
    ["no_effect", false, ["no_effect"]],
  ]) {
    const rig = Object.assign(armed({ type: "refused", reason }), { now: 1000 });
    rig.items.toggle("fog");
    await new Promise(setImmediate);
    assert.deepEqual([rig.items.holdsBack("fog"), rig.refusals], [waits, told]);
  }
});
