import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FACES } from "../../static/js/board/faces.js";
import { strings as english } from "../../static/js/language/en.js";

const folder = new URL("../../static/js/language/", import.meta.url);
const formsOf = (entry) => (typeof entry === "string" ? { other: entry } : entry);
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

const files = readdirSync(folder, { recursive: true }).filter((name) => /\b\w\w\.js$/.test(name));

for (const file of files) {
  test(`${file} has every string, with the same placeholders`, async () => {
    const { strings, traits, animals } = await import(new URL(file, folder));
    const { strings: english } = await import(new URL(file.replace(/\w+\.js$/, "en.js"), folder));
    assert.deepEqual(Object.keys(strings).sort(), Object.keys(english).sort());
    assert.ok(file.startsWith("late") || (traits.length > 0 && animals.length > 0));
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

test("no code that runs without the late strings uses one", async () => {
  const { strings: late } = await import(new URL("late/en.js", folder));
  const roots = [
    "pages/visit.js",
    "main.js",
    "modes/family.js",
    "modes/teams.js",
    "modes/coop.js",
    "modes/sprint.js",
  ];
  const modules = new Set(roots.map((file) => new URL(`../${file}`, folder).href));
  for (const url of modules) {
    const source = readFileSync(new URL(url), "utf8");
    for (const [, path] of source.matchAll(/^(?:import .*|\}) from "(.*)";$/gm))
      modules.add(new URL(path, url).href);
    // Every solo page has loaded them.
    for (const [, key] of source.matchAll(/"(?!solo\.)(\w+\.[\w.]+)"/g))
      assert.ok(!(key in late), `${url} uses ${key}`);
  }
});
