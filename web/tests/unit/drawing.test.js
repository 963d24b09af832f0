import assert from "node:assert/strict";
import { test } from "node:test";
import { evened, mended, painted, trimmed } from "../../static/creations/drawing.js";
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

test("only an odd outline is evened", () => {
  assert.deepEqual(evened(drawn("#... #### ####")), drawn(".... #### ####"));
  assert.deepEqual(evened(drawn("#..# ####")), drawn("#..# ####"));
});

test("a deleted pack frees its place, though another device still lists it, until it is made again", () => {
  const made = Array.from({ length: 60 }, (_, i) => ({ kind: "pack", id: `p${i}`, at: i, made: true }));
  const listed = (all) => all.filter(({ gone }) => !gone).map(({ id }) => id);
  const here = mergeCreations(
    [
      { kind: "pack", id: "p30", at: 70, gone: true },
      { ...made[0], id: "new", at: 71 },
    ],
    made,
  );
  const both = mergeCreations(here, made);
  assert.equal(listed(both).length, 60);
  assert.ok(listed(both).includes("p0") && !listed(both).includes("p30"));
  assert.ok(listed(mergeCreations({ ...made[30], at: 72 }, both)).includes("p30"));
});

test("what I have played never pushes out what I have made", () => {
  const made = { kind: "map", id: "mine", at: 1, made: true };
  const played = Array.from({ length: 30 }, (_, i) => ({ kind: "pack", id: `p${i}`, at: 10 + i }));
  const all = mergeCreations([...played, { kind: "map", id: "mine", at: 2 }], [made]);
  assert.equal(all.length, 21);
  assert.deepEqual(all.at(-1), { ...made, at: 2 });
});
