import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const folder = new URL("../../static/", import.meta.url);

// The server blanks each line that looks like a comment, and would do so inside a string too.
test("no string or template literal runs over the end of a line", () => {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
  assert.ok(files.length > 0);
  for (const file of files) {
    for (const [i, line] of readFileSync(new URL(file, folder), "utf8").split("\n").entries()) {
      if (/^\s*(\/\/|\/\*|\* )/.test(line)) continue;
      assert.ok(line.split("`").length % 2 === 1 && !line.endsWith("\\"), `${file}:${i + 1}`);
    }
  }
});

test("every custom property that a style sheet relies on is set somewhere", () => {
  const read = (ending) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(new URL(name, folder), "utf8"))
      .join("\n");
  const sheets = read(".css");
  const scripted = read(".js")
    .match(/setVars\([^;]*;|setProperty\([^;]*;/g)
    .join();
  for (const [, name] of sheets.matchAll(/var\(--([\w-]+)\)/g))
    assert.ok(sheets.includes(`--${name}:`) || RegExp(`\\b${name}\\b`).test(scripted), name);
});
