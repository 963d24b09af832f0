import assert from "node:assert/strict";
import { test } from "node:test";
import { predict } from "../../static/js/game/claims.js";
import { reduce } from "../../static/js/game/reducer.js";
import { racing, scores, stateMessage, tileIds } from "../harness/states.js";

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
