import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MODE_NAMES } from "../harness/modes.js";

const folder = new URL("../../static/", import.meta.url);

const files = readdirSync(folder, { recursive: true });
const textOf = (file) => readFileSync(new URL(file, folder), "utf8");
const codeOf = (file) => textOf(file).replace(/\/\*.*?\*\/|(^|\s)\/\/[^\n]*/gs, "");

test("a mode is named only in its folder, the list, the languages and the reader of format 1", () => {
  const mayNameAny = /^(modes\/list\.js|languages\/|game\/format1\.js)/;
  for (const name of MODE_NAMES) {
    // "race" is also the screen that every mode is played on, so that word counts only beside "mode".
    const naming = RegExp(
      files.includes(name) ? `mode\\w*\\W{1,7}${name}\\b` : `(?<!font-)\\b${name}\\b`,
      "i",
    );
    for (const file of files.filter((file) => /\.(js|ts|css|svg|html)$/.test(file))) {
      if (mayNameAny.test(file) || file.startsWith(`modes/${name}/`)) continue;
      assert.equal(codeOf(file).match(naming)?.[0], undefined, `${file} names ${name}`);
    }
  }
});

test("every mode's folder is in the list", () => {
  const listed = /MODES = \[(.*)\]/s.exec(textOf("modes/list.js"))[1].match(/\w+/g);
  assert.deepEqual(listed.sort(), [...MODE_NAMES].sort());
});

test("every custom property that a style sheet relies on is set somewhere", () => {
  const read = (ending) =>
    files
      .filter((name) => name.endsWith(ending))
      .map(textOf)
      .join("\n");
  const sheets = read(".css");
  const scripted = read(".js")
    .match(/setVars\([^;]*;|setProperty\([^;]*;/g)
    .join();
  for (const [, name] of sheets.matchAll(/var\(--([\w-]+)\)/g))
    assert.ok(sheets.includes(`--${name}:`) || RegExp(`\\b${name}\\b`).test(scripted), name);
});

test("the style sheets use nothing that would cost the oldest browsers a layout", () => {
  for (const file of files.filter((name) => name.endsWith(".css") && name !== join("ui", "tokens.css"))) {
    const code = codeOf(file);
    assert.equal(code.match(/:(is|where)\(|\d[dsl]v[hw]|@container|@layer/)?.[0], undefined, file);
    // One selector that a browser doesn't know costs it the whole list.
    for (const list of code.match(/[^{};]+(?=\{)/g).map((text) => text.split(/,\n/))) {
      for (const late of [":has(", ":focus-visible"])
        assert.ok(new Set(list.map((selector) => selector.includes(late))).size === 1, `${file}: ${list}`);
    }
  }
});
