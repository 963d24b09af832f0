// Every screen that axe sees is also checked for legibility. These are the cases that need more than that.

import { expectLegible } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE, SMALL_PHONE } from "../harness/player.js";
import { qrOf, scanQr } from "../harness/qr.js";

const SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };

for (const mode of ["race", "teams", "battle"]) {
  for (const rivals of [
    ["Ana", "Bo"],
    ["Ana", "Bo", "Kai", "Maximiliana Wolfe"],
  ]) {
    test(`${rivals.length + 1} players can be read in a series of ${mode}`, async ({
      server,
      open,
      extra,
    }) => {
      const room = await server.createRoom({ mode, series: 3, board: "1 1 2 2\n3 3 4 4" });
      const mei = await (await open(PHONE)).join(room.url, "Mei");
      const ana = await extra(room, rivals[0]);
      for (const name of rivals.slice(1))
        await (await extra(room, name)).send({ type: "ready", ready: true });
      await expectLegible(mei, ".player-list .ready");
      await mei.press("Start");
      await expect(mei.tiles.first()).toBeVisible();
      await ana.takePair();
      await expectLegible(mei, ".race");
      await mei.press("Menu");
      await mei.press("End round");
      await mei.press(mei.page.locator(".sheet .primary"));
      await expectLegible(mei, ".award strong");
      await mei.page.goto(`${server.url}replay/${(await room.read()).replay}`);
      await mei.press("Pairs over time");
      await expectLegible(mei, "dialog .story");
    });
  }
}

test("in forced colours, a QR code can be scanned", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open({ ...PHONE, colorScheme: "dark", forcedColors: "active", deviceScaleFactor: 2 });
  await mei.join(room.url, "Mei");
  await mei.invite();
  await expect(qrOf(mei)).toBeVisible();
  expect(await scanQr(mei)).toContain(room.code);
});

for (const mode of ["race", "battle"]) {
  test(`in a ${mode} on a phone, a reaction hides no figure and no tile`, async ({ duel }) => {
    const { mei, bo } = await duel({ mode }, { device: PHONE });
    const hidden = await mei.noteEach(".reaction", (reaction) => {
      const over = reaction.getBoundingClientRect();
      return [...document.querySelectorAll(".meter > *, .scoreboard li, .miniatures li, .board, .tray")]
        .filter((el) => {
          const { left, right, top, bottom } = el.getBoundingClientRect();
          return left < over.right && right > over.left && top < over.bottom && bottom > over.top;
        })
        .map((el) => el.className);
    });
    for (const [i, { viewport }] of [PHONE, SMALL_PHONE, SIDEWAYS].entries()) {
      await mei.page.setViewportSize(viewport);
      await expect(mei.page.locator(".board").first()).toBeInViewport({ ratio: 1 });
      await bo.send({ type: "react", emoji: "🔥" });
      await expect.poll(hidden).toEqual(Array(i + 1).fill([]));
    }
  });
}
