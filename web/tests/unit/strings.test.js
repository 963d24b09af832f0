import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FACES } from "../../static/js/board/faces.js";
import { strings as english } from "../../static/js/language/en.js";

const folder = new URL("../../static/js/language/", import.meta.url);
const formsOf = (entry) => (typeof entry === "string" ? { other: entry } : entry);
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

for (const file of readdirSync(folder).filter((name) => name !== "language.js")) {
  test(`${file} has every string, with the same placeholders`, async () => {
    const { strings, traits, animals } = await import(new URL(file, folder));
    assert.deepEqual(Object.keys(strings).sort(), Object.keys(english).sort());
    assert.ok(traits.length > 0 && animals.length > 0);
    for (const [key, entry] of Object.entries(strings)) {
      assert.ok(formsOf(entry).other, key);
      for (const form of Object.values(formsOf(entry))) {
        assert.deepEqual(placeholders(form), placeholders(formsOf(english[key]).other), key);
      }
    }
  });
}

test("every face has a name and a drawing", () => {
  const sprite = readFileSync(new URL("../../static/art/faces.svg", import.meta.url), "utf8");
  for (const face of FACES) {
    assert.ok(english[`face.${face}`], face);
    assert.ok(sprite.includes(`id="face-${face}"`), face);
  }
});
