import assert from "node:assert/strict";
import { test } from "node:test";
import { predict } from "../../static/game/claims.js";
import { reduce } from "../../static/game/reducer.js";
import { picture, racing, scores, stateMessage, tileIds } from "../harness/states.js";

const ROW = "1 1 1 1 2 2";
const claim = { a: 1, b: 2 };

/** The tiles and scores on screen after my claim, and then the given actions. */
function seenAfter(...actions) {
  const room = predict([{ type: "claimed", claim }, ...actions].reduce(reduce, racing(ROW)));
  return { tiles: tileIds(room), scores: scores(room) };
}

test("a pending claim shows as made", () => {
  assert.deepEqual(seenAfter(), { tiles: [3, 4, 5, 6], scores: [1, 0] });
});

test("it counts once between its event and its answer, and after", () => {
  const matched = { type: "matched", player: "mei", ...claim };
  assert.deepEqual(seenAfter(matched), seenAfter());
  assert.deepEqual(seenAfter(matched, { type: "answered", claim }), seenAfter());
});

test("a refusal undoes it, and leaves a later claim alone", () => {
  const later = { type: "claimed", claim: { a: 5, b: 6 } };
  assert.deepEqual(seenAfter(later, { type: "answered", claim }), { tiles: [1, 2, 3, 4], scores: [1, 0] });
});

test("when a rival takes one of its tiles, the other comes back at once", () => {
  assert.deepEqual(seenAfter({ type: "matched", player: "bo", a: 2, b: 3 }), {
    tiles: [1, 4, 5, 6],
    scores: [0, 1],
  });
});

test("a state drops it", () => {
  assert.deepEqual(seenAfter(stateMessage(ROW)), { tiles: [1, 2, 3, 4, 5, 6], scores: [0, 0] });
});

const boWasFirst = { type: "matched", player: "bo", a: 2, b: 1 };

test("when a rival takes the same pair, my point waits for the verdict", () => {
  assert.deepEqual(seenAfter(boWasFirst).scores, [1, 1]);
  assert.deepEqual(
    seenAfter(boWasFirst, { type: "credited", ...claim, from: "bo", to: "mei" }).scores,
    [1, 0],
  );
  assert.deepEqual(
    seenAfter(boWasFirst, { type: "photo", ...claim, winner: "bo", loser: "mei" }).scores,
    [0, 1],
  );
  assert.deepEqual(seenAfter(boWasFirst, { type: "answered", claim, refusal: "gone" }).scores, [0, 1]);
});

test("its falls are predicted, and worked out again after a rival's", () => {
  const start = racing("1 2", "3 3", "4 4");
  const mine = reduce(
    { ...start, room: { ...start.room, gravity: "down" } },
    { type: "claimed", claim: { a: 3, b: 4 } },
  );
  assert.deepEqual(picture(predict(mine).board), [
    [0, 0],
    [1, 2],
    [5, 6],
  ]);

  const moved = [1, 2, 3, 4].map((id) => ({ id, row: id <= 2 ? 2 : 3, col: 2 - (id % 2) }));
  const theirs = reduce(mine, { type: "matched", player: "bo", a: 5, b: 6, moved });
  assert.deepEqual(picture(predict(theirs).board), [
    [0, 0],
    [0, 0],
    [1, 2],
  ]);
});
