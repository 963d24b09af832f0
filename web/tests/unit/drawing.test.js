import assert from "node:assert/strict";
import { test } from "node:test";
import { mended, painted, trimmed } from "../../static/creations/drawing.js";
import { mergeCreations } from "../../static/player/creations.js";

const drawn = (text) => text.split(" ");

test("a mirrored stroke paints both halves", () => {
  assert.deepEqual(painted(drawn(".... ...."), 1, 0, true, true), drawn(".... #..#"));
});

test("trimming keeps a square square, and any other shape as it is", () => {
  assert.deepEqual(trimmed(drawn("..... .###. ..... ..... .....")), drawn("... ### ..."));
  assert.deepEqual(trimmed(drawn("..... .###. .....")), drawn("###"));
});

test("mending changes one tile, and keeps a symmetry", () => {
  assert.deepEqual(mended(drawn("..#.. .###. #####")), drawn("..... .###. #####"));
  assert.deepEqual(mended(drawn("#... #### ####")), drawn(".... #### ####"));
});

test("what I have played never pushes out what I have made", () => {
  const made = { kind: "map", id: "mine", at: 1, made: true };
  const played = Array.from({ length: 30 }, (_, i) => ({ kind: "pack", id: `p${i}`, at: 10 + i }));
  const all = mergeCreations([...played, { kind: "map", id: "mine", at: 2 }], [made]);
  assert.equal(all.length, 21);
  assert.deepEqual(all.at(-1), { ...made, at: 2 });
});
