import { audit } from "../harness/audit.js";
import { identityOf, keep, SMALL, saved, travelLink } from "../harness/club.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { clearBoard, roomOf } from "../harness/solo.js";

async function meiWithAClub(server, open) {
  const room = await server.createRoom(SMALL);
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await keep(mei, "Friday");
  await saved(mei, server, room.code);
  return { room, mei };
}

const storedAs = (player, key) =>
  player.page.evaluate((key) => JSON.parse(localStorage[`lianlian.${key}`] ?? null), key);

test("an old link brings today’s player, after asking, and leaves no secret behind", async ({
  server,
  open,
}) => {
  const { room, mei } = await meiWithAClub(server, open);
  await mei.page.goto(server.url);
  await mei.press(mei.page.getByRole("button", { name: "Save your link" }));
  await expect(mei.page.locator(".warning")).toContainText("secret");
  await expect(mei.page.locator(".qr")).toHaveCount(0);
  await mei.press("Show the QR code");
  await audit(mei, ".qr");
  const link = await travelLink(mei, server);

  await mei.press("Close");
  await mei.press("Change your name");
  await mei.answerName("小美");
  await mei.page.goto(`${server.url}daily`);
  await mei.press("Start the clock");
  await clearBoard(mei, await roomOf(mei, server));
  await mei.page.evaluate(() => localStorage.setItem("lianlian.arcade", '{"level":4,"best":6}'));
  await mei.page.goto(`${server.url}me`);
  await expect(mei.page.getByText("Your times on tables")).toBeVisible();
  await audit(mei, ".my-page");

  const laptop = await (await open()).join((await server.createRoom()).url, "Bo");
  const bo = await identityOf(laptop);
  await laptop.page.goto(`${link}。`);
  await expect(laptop.heading).toHaveText("Play as 小美 here?");
  await expect(laptop.page.getByText("Bo plays in this browser now")).toBeVisible();
  await audit(laptop, ".notice");
  expect(laptop.page.url()).toBe(`${server.url}me`);
  expect(await identityOf(laptop)).toEqual(bo);
  await laptop.page.reload();
  await laptop.press("Play as 小美");
  await expect(laptop.button("Friday")).toBeVisible();
  expect(await laptop.page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(link.split("#")[1]);
  await expect(laptop.button("Daily")).toHaveAccessibleDescription(/Done.*1 day/);
  expect(await storedAs(laptop, "arcade")).toEqual({ level: 4, best: 6 });
  const { token, name, avatar } = await identityOf(mei);
  expect(await identityOf(laptop)).toMatchObject({ token, name, avatar });
  await laptop.page.goBack();
  expect(laptop.page.url()).not.toContain(token);

  await laptop.page.goto(room.url);
  await expect(laptop.button("Start")).toBeVisible();
});

test("a browser that has deleted its storage is still me", async ({ server, open }) => {
  const { room, mei } = await meiWithAClub(server, open);
  const { token, avatar } = await identityOf(mei);
  await mei.page.goto(`${server.url}healthz`);
  await mei.page.evaluate(() => localStorage.clear());
  await mei.page.goto(room.url);
  await expect(mei.button("Start")).toBeVisible();
  expect(await identityOf(mei)).toMatchObject({ token, avatar, name: "Mei" });
});

test("signing out everywhere turns other devices out, even if its answer is lost", async ({
  server,
  open,
}) => {
  const { room, mei } = await meiWithAClub(server, open);
  const link = await travelLink(mei, server);
  const thief = await open();
  await thief.page.goto(link);
  await thief.press("Play as Mei");
  await thief.press("Friday");
  await thief.press("Play together");
  await expect(thief.button("Start")).toBeVisible();

  await mei.press("Close");
  await mei.page.route("**/api/me/token", (route) => route.fetch().then(() => route.abort()));
  await mei.press("Sign out everywhere");
  await expect(mei.page.getByText("Sign out everywhere else?")).toBeVisible();
  await mei.press("Sign out everywhere");
  await expect(thief.page.locator(".room")).toHaveCount(0);
  await thief.press(thief.page.locator(".notice .primary"));
  await expect(thief.page.getByText("You were signed out")).toBeVisible();
  await expect(thief.heading).toHaveText("Join Friday");
  await thief.page.goto(link);
  await expect(thief.heading).toHaveText("This link doesn’t work");

  await mei.page.unrouteAll();
  await mei.page.goto(server.url);
  await expect(mei.button("Friday")).toBeVisible();
  const fresh = await travelLink(mei, server);
  expect(fresh).not.toBe(link);
  await thief.page.goto(fresh);
  await thief.press("Play as Mei");
  await expect(thief.button("Friday")).toBeVisible();
  expect((await identityOf(thief)).id).toBe((await room.read()).club.owners[0]);
});

test("I can delete a time, a place, and all of me", async ({ server, open }) => {
  const { room, mei } = await meiWithAClub(server, open);
  await mei.page.goto(`${server.url}daily`);
  await mei.press("Start the clock");
  await clearBoard(mei, await roomOf(mei, server));
  await expect(mei.page.locator(".leaders li")).toHaveCount(1);
  await mei.page.goto(server.url);
  await mei.press("Profile");
  await expect(mei.page.getByText("replays after 30 days")).toBeVisible();
  for (const [line, action, card] of [
    [/^Delete this time: Daily board/, "Delete this time", "Your times on tables"],
    ["Leave Friday", "Leave the club", "Clubs"],
  ]) {
    await mei.press(mei.page.getByRole("button", { name: line }));
    await mei.press(action);
    await expect(mei.page.getByRole("heading", { name: card })).toHaveCount(0);
  }
  expect((await room.read()).reason).toBe("no_room");

  const { token } = await identityOf(mei);
  await mei.press("Delete everything");
  await expect(mei.page.getByText("Delete all that is kept of you?")).toBeVisible();
  await mei.press("Delete everything");
  await expect(mei.page.getByText("Your profile is deleted.")).toBeVisible();
  expect(await mei.page.context().cookies()).toEqual([]);
  expect(await mei.page.evaluate(() => JSON.stringify([localStorage, history.state]))).not.toMatch(
    RegExp(`${token}|Mei`),
  );
});

test("a server that has lost my token costs me nothing that this browser has", async ({ server, open }) => {
  const { mei } = await meiWithAClub(server, open);
  const unknown = `p${"x".repeat(16)}.${"0".repeat(32)}`;
  await mei.page.goto(`${server.url}healthz`);
  await mei.page.evaluate((token) => {
    localStorage["lianlian.identity"] = JSON.stringify({
      ...JSON.parse(localStorage["lianlian.identity"]),
      token,
    });
    localStorage["lianlian.arcade"] = '{"level":4,"best":6}';
  }, unknown);
  await mei.page.goto(server.url);
  await expect(async () => {
    const { token, id } = await identityOf(mei);
    expect([token === unknown, Boolean(id)]).toEqual([false, true]);
  }).toPass();
  expect((await identityOf(mei)).name).toBe("Mei");
  expect(await storedAs(mei, "arcade")).toEqual({ level: 4, best: 6 });
});
