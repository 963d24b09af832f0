// What the tests of clubs and of travelling share.

import { expect } from "@playwright/test";

/** Three pairs, whose tiles have the ids 1 to 6. */
export const SMALL = { board: "1 1 2 2 3 3" };

export const identityOf = (player) =>
  player.page.evaluate(() => JSON.parse(localStorage["lianlian.identity"]));

export async function keep(host, name) {
  await host.press("Menu");
  await host.press("Keep this room as a club");
  await host.page.getByLabel("The club’s name").fill(name);
  await host.press("Keep it");
  await expect(host.page.getByText("It’s a club!")).toBeVisible();
  await host.page.keyboard.press("Escape");
}

/** Has the host start a round on SMALL, and each of three players take a pair in turn. */
export async function playRound(host, room, ...takers) {
  await host.press(host.page.locator(".start-bar .go"));
  await expect.poll(async () => (await room.read()).phase).toBe("playing");
  for (const taker of takers) await taker.takePair(room);
  await expect(host.page.locator(".standings")).toBeVisible();
}

/** The rows of a club's table, as "name rounds wins". */
export const tableOf = ({ page }) =>
  page
    .locator(".club-table tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.querySelector("bdi"), row.cells[1], row.cells[2]].map((el) => el.textContent).join(" "),
      ),
    );

/** Waits until the server has a club in a player's profile. */
export async function saved(player, server, code) {
  const headers = { "Lianlian-Token": (await identityOf(player)).token };
  await expect
    .poll(async () => (await (await fetch(`${server.url}api/me`, { headers })).json()).clubs)
    .toContain(code);
}

/** The secret link of a player who is on their home page, on this test's own server. */
export async function travelLink(player, server) {
  await player.page.goto(`${server.url}me`);
  await player.press("Play on another device");
  const { pathname, hash } = new URL(await player.page.getByLabel("Your secret link").inputValue());
  return new URL(pathname + hash, server.url).href;
}
