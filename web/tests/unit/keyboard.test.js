import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "../../static/board/keyboard.js";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

test("arrows reach every tile, however they lie", () => {
  for (let cells = 1; cells < 2 ** 9; cells++) {
    const tiles = Array.from({ length: 9 }, (_, i) => ({ x: i % 3, y: Math.floor(i / 3), kind: 1 })).filter(
      (_, i) => cells & (1 << i),
    );
    for (const start of tiles) {
      const reached = new Set([start]);
      for (const tile of reached) for (const key of ARROWS) reached.add(step(tiles, tile, key));
      assert.deepEqual(reached, new Set(tiles));
    }
  }
});
