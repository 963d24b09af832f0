// What the tests of solo games and replays share.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { findPath } from "../../static/game/path.js";
import { PROJECT } from "./programs.js";

/** A replay as the first version of the server stored it. */
export const sampleReplay = () =>
  JSON.parse(gunzipSync(readFileSync(join(PROJECT, "hub/internal/archive/testdata/replay1.json.gz"))));

export const gauge = (player, name) => player.page.locator(`[data-gauge=${name}] dd`);

/** The room that a player's tab is playing in. */
export async function roomOf(player, server) {
  await expect(player.page.locator(".room.for-one")).toBeVisible();
  return server.room(await player.page.evaluate(() => history.state.playedIn));
}

/** Opens the solo page in a browser whose solo room has the given settings. */
export async function soloWith(player, server, settings) {
  const room = await server.createRoom({ mode: "solo", ...settings });
  await player.page.addInitScript((code) => {
    localStorage["lianlian.soloRoom"] ??= JSON.stringify(code);
  }, room.code);
  await player.page.goto(`${server.url}solo`);
  await expect(player.tiles.first()).toBeVisible();
  return room;
}

/** Clears a solo board, with a shuffle if it must. It clicks by script, since real taps take far longer. */
export async function clearBoard(player, room) {
  await expect(player.tiles.first()).toBeVisible();
  await expect(async () => {
    for (;;) {
      const { board, settings, undos } = await room.read();
      if (board.tiles.length === 0) return;
      const pairs = openPairs(board, settings.ring);
      if (pairs.length === 0) await player.press(player.page.locator(".stuck .primary"));
      await player.page.evaluate((ids) => {
        document.querySelector("[data-tile][aria-pressed=true]")?.click();
        for (const id of ids) document.querySelector(`[data-tile="${id}"]`)?.click();
      }, pairs.flat());
      await expect
        .poll(async () => (await room.read()).undos, { timeout: 1000, intervals: [20] })
        .not.toBe(undos);
    }
  }).toPass({ timeout: 60_000 });
}

/** Open pairs that have no tile in common. */
export function openPairs(board, ring) {
  const free = new Set(board.tiles);
  return board.tiles.flatMap((a) => {
    const b = free.has(a) && [...free].find((tile) => findPath(board, ring, a, tile));
    return b && free.delete(a) && free.delete(b) ? [[a.id, b.id]] : [];
  });
}

/** The link at the end of the message in the share sheet, on this test's own server. */
export async function sharedLink(player, server) {
  const text = await player.page.locator(".message-field").inputValue();
  const { pathname, search } = new URL(text.split("\n").at(-1));
  return new URL(pathname + search, server.url).href;
}

/** The page of a link to a round of two pairs, in which Mei and Bo took so many each. */
export async function linkTo(server, extra, ...pairs) {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const players = [await extra(room, "Mei"), await extra(room, "Bo")];
  await players[0].send({ type: "start" });
  for (const [i, count] of pairs.entries()) for (let n = 0; n < count; n++) await players[i].takePair();
  await players[0].send({ type: "stop" }).catch(() => {}); // it may be over already
  await expect.poll(async () => (await room.read()).replay).toBeTruthy();
  const id = (await room.read()).replay;
  return { id, url: `${server.url}beat/${id}` };
}
