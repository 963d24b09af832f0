import assert from "node:assert/strict";
import { test } from "node:test";
import { isText } from "../../static/creations/text-file.js";

test("a list is text, with any line ending and DOS's end of file", () => {
  assert.ok(isText("cat\t猫\r\ndog\t狗\n\x1a"));
});

test("the starts of .xlsx, .xls and .png files are not", () => {
  for (const hex of ["504b0304", "d0cf11e0a1b11ae1", "89504e470d0a1a0a0000000d"])
    assert.ok(!isText(Buffer.from(hex, "hex").toString()), hex);
});
