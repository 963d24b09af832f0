import { test as base, expect } from "@playwright/test";
import { farAway } from "./distance.js";
import { seatExtra } from "./extras.js";
import { LAPTOP, Player } from "./player.js";
import { Redis } from "./redis.js";
import { Server } from "./server.js";
import { Wire } from "./wire.js";

/** Chromium logs these itself when a server is down or a room is missing, as some tests mean them to be. */
const NETWORK_NOISE =
  /^WebSocket connection to .* failed|^Failed to load resource.* \S+\/(api\/(rooms|replays|daily|clubs|me|packs|maps)|ws\/|assets\/\w+\/languages\/)/;

export { expect };

export const test = base.extend({
  /** Other errors in the console that a test means to cause. */
  expectedErrors: [null, { option: true }],

  /** Starts a server with the given flags, which is stopped after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  startServer: async ({}, use) => {
    const servers = [];
    await use(async (...flags) => {
      servers.push(await Server.start(...flags));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  server: async ({ startServer }, use) => use(await startServer()),

  /** The same server, at the longest round trip that a photo finish makes up for. */
  farServer: async ({ server }, use) => {
    const far = await farAway(server, 300);
    await use(far);
    far.close();
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  redis: async ({}, use) => {
    const redis = new Redis();
    await redis.start();
    await use(redis);
    await redis.dispose();
  },

  /**
   * Opens a browser of its own on a device or, given a player, another tab of theirs. An error in any of
   * them fails the test; a breach of the content security policy is logged as one.
   */
  open: async ({ browser, expectedErrors }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (device = LAPTOP) => {
      if (device instanceof Player) {
        return new Player(await device.page.context().newPage(), { hasTouch: device.touches });
      }
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => {
        const line = `${message.text()} ${message.location().url}`;
        const meant = NETWORK_NOISE.test(line) || expectedErrors?.test(line);
        if (message.type() === "error" && !meant) errors.push(line);
      });
      return new Player(await context.newPage(), device);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Seats a player who has no screen. */
  extra: async ({ page }, use) => use((room, name, fields) => seatExtra(page, room, name, fields)),

  /**
   * Starts a round between Mei, who hosts from a browser, and Bo, who has no screen. With `wired`, a Wire
   * carries Mei's socket. `at` gives the id of the tile that was dealt to a cell.
   */
  duel: async ({ server, open, extra }, use) => {
    await use(async (settings, { device, wired } = {}) => {
      const room = await server.createRoom(settings);
      const mei = await open(device);
      const wire = wired && (await Wire.onto(mei.page));
      await mei.join(room.url, "Mei");
      const bo = await extra(room, "Bo");
      await mei.press("Start");
      await expect(mei.tiles.first()).toBeVisible();
      const { tiles } = (await room.read()).board;
      const at = (row, col) => tiles.find((tile) => tile.row === row && tile.col === col).id;
      return { room, mei, bo, wire, at };
    });
  },
});
