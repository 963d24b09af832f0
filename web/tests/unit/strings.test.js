import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FACES } from "../../static/board/faces.js";
import { strings as english } from "../../static/languages/en.js";
import { LANGUAGES } from "../../static/languages/list.js";
import { MODE_NAMES } from "../harness/modes.js";

const folder = new URL("../../static/languages/", import.meta.url);
const formsOf = (entry) => (typeof entry === "string" ? { other: entry } : entry);
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("each language's file is listed, and each that is listed has a file", () => {
  const files = readdirSync(folder).filter((name) => name !== "list.js");
  assert.deepEqual(
    files.sort(),
    Object.keys(LANGUAGES)
      .map((language) => `${language}.js`)
      .sort(),
  );
});

for (const language of Object.keys(LANGUAGES)) {
  test(`${language} has every string, with the same placeholders`, async () => {
    const { strings, traits } = await import(`../../static/languages/${language}.js`);
    assert.deepEqual(Object.keys(strings).sort(), Object.keys(english).sort());
    assert.ok(traits.length > 0);
    for (const [key, entry] of Object.entries(strings)) {
      assert.ok(formsOf(entry).other, key);
      for (const form of Object.values(formsOf(entry))) {
        assert.deepEqual(placeholders(form), placeholders(formsOf(english[key]).other), key);
      }
    }
  });
}

for (const language of Object.keys(LANGUAGES)) {
  test(`the admin page has every string in ${language}, with the same placeholders`, async () => {
    const shapeIn = async (name) => {
      const { strings } = await import(`../../static/admin/languages/${name}.js`);
      return Object.fromEntries(Object.entries(strings).map(([key, text]) => [key, placeholders(text)]));
    };
    assert.deepEqual(await shapeIn(language), await shapeIn("en"));
  });
}

test("every face has a name and a drawing", () => {
  const sprite = readFileSync(new URL("../../static/art/faces.svg", import.meta.url), "utf8");
  for (const face of FACES) {
    assert.ok(english[`face.${face}`], face);
    assert.ok(sprite.includes(`id="face-${face}"`), face);
  }
});

test("every mode has a name, a goal and a description", () => {
  for (const name of MODE_NAMES)
    for (const key of [`mode.${name}`, `mode.${name}.goal`, `mode.${name}.about`])
      assert.ok(english[key], key);
});
