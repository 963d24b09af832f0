import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "../../static/js/game/code.js";

for (const text of [
  "K7QM2X",
  " k7q m2x ",
  "K7Q-M2X",
  "Ｋ７ＱＭ２Ｘ",
  "Race me! https://example.com/play/r/k7qm2x?from=chat",
]) {
  test(`finds the code in "${text}"`, () => assert.equal(codeIn(text), "K7QM2X"));
}

for (const text of ["", "K7QM2", "K7QM2XX", "https://example.com/r/K7QM2XX"]) {
  test(`finds none in "${text}"`, () => assert.equal(codeIn(text), null));
}
