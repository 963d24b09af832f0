import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeTimes } from "../../static/modes/solo/best-times.js";
import { belongings, merged, same } from "../../static/player/profile.js";
import { mergeBests } from "../../static/result/bests.js";

belongings.set("bests", { merge: mergeBests }).set("soloBests", { merge: mergeTimes });
const base = { name: "Mei", avatar: "fox", clubs: ["A", "B"] };

test("a name or a face is whichever was changed", () => {
  const both = merged(base, { ...base, name: "小美" }, { ...base, avatar: "owl" });
  assert.deepEqual([both.name, both.avatar], ["小美", "owl"]);
  const arrival = merged({}, { name: "", avatar: "bee" }, base);
  assert.deepEqual([arrival.name, arrival.avatar], ["Mei", "fox"]);
});

test("a list loses only what this browser dropped, even if the server has lost some", () => {
  assert.deepEqual(merged(base, { ...base, clubs: ["C", "B"] }, { ...base, clubs: ["D", "A"] }).clubs, [
    "C",
    "B",
    "D",
  ]);
});

test("each best is the better of two devices’, and both then agree", () => {
  const device = (time, streak, unassisted, more) => ({
    ...base,
    bests: {
      bests: { version: 1, records: { "time 8x14": time, streak } },
      soloBests: { version: 1, bests: [{ rows: 8, cols: 14, gravity: "none", unassisted, ...more }] },
    },
  });
  const [phone, laptop] = [device(50, 9, 70, { assisted: 40 }), device(60, 12, 65)];
  const both = merged(base, phone, laptop);
  assert.ok(same(both, device(50, 12, 65, { assisted: 40 })));
  assert.ok(same(merged(base, laptop, both), both));
});

test("bests that a newer version stored are left as they are", () => {
  const newer = { ...base, bests: { bests: { version: 2 }, soloBests: { version: 2 }, unknown: 1 } };
  const older = {
    ...base,
    bests: { bests: { version: 1, records: { streak: 3 } }, soloBests: { version: 1, bests: [] } },
  };
  assert.ok(same(merged(base, older, newer), newer));
});
