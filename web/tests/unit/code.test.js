import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn, codesIn } from "../../static/home/code.js";

for (const text of [
  "K7QM2X",
  " k7q m2x ",
  "K7Q-M2X",
  "Ｋ７ＱＭ２Ｘ",
  "K7Q\u200bM2X",
  "K7QM2X。",
  "“k7q-m2x”",
  "房间号：K7QM2X",
  "房间号K7Q M2X，快来",
  "快来玩k7qm2x🎉",
  "Thanks! The secret room number is K7QM2X, see you there at 8pm",
  "THANKS K7QM2X",
  "Ben234: k7qm2x",
  "Race me! https://example.com/play/r/k7qm2x?from=chat",
  "https://abc234.example.com/r/K7QM2X/screen。",
  "example.com/r/K7QM2Xcome",
  "Room K7QM2X: https://example.com/r/k7qm2x",
  "K7QM2X, as on https://reddit.com/r/gaming",
]) {
  test(`finds the code in "${text}"`, () => assert.equal(codeIn(text), "K7QM2X"));
}

for (const [text, code] of [
  ["badges", "BADGES"],
  ["Room code: badges", "BADGES"],
  ["房间号是badges", "BADGES"],
  ["Come to BADGES, thanks", "BADGES"],
  ["BADGES。", "BADGES"],
  ["come to kqmxzb, thanks", "KQMXZB"],
  ["JOIN KQMXZB NOW THANKS", "KQMXZB"],
  ["房间 234567。", "234567"],
]) {
  test(`finds ${code} in "${text}"`, () => assert.equal(codeIn(text), code));
}

for (const text of [
  "",
  "K7QM2",
  "K7QM2XX",
  "https://example.com/r/K7QM2XX",
  "https://abc234.example.com/daily",
  "Thanks!",
  "the code is secret",
  "Room: thanks for asking",
  "SEE YOU THERE THANKS",
  "see the way",
  "ça dépasse",
]) {
  test(`finds none in "${text}"`, () => assert.deepEqual(codesIn(text), []));
}

for (const [text, other] of [
  ["K7QM2X or h4rt9w", "H4RT9W"],
  ["房间号：K7QM2X，不对，是 KQMXZB", "KQMXZB"],
  ["https://example.com/r/K7QM2X，https://example.com/r/H4RT9W", "H4RT9W"],
  ["https://example.com/r/K7QM2X no, H4RT9W", "H4RT9W"],
]) {
  test(`chooses neither code in "${text}"`, () => {
    assert.deepEqual(codesIn(text), ["K7QM2X", other]);
    assert.equal(codeIn(text), null);
  });
}
