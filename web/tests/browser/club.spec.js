import { readFileSync } from "node:fs";
import { audit } from "../harness/audit.js";
import { setClock } from "../harness/backdated.js";
import { keep, playRound, SMALL, saved, tableOf, travelLink } from "../harness/club.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { clearBoard, roomOf } from "../harness/solo.js";

const DAY_MS = 86_400_000;

test("a good evening is kept, and its results say what they changed", async ({ server, open, extra }) => {
  const room = await server.createRoom(SMALL);
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await extra(room, "Bo");
  const offer = mei.page.locator(".result .keep-button");
  for (let round = 1; round <= 3; round++) {
    await playRound(mei, room, bo, bo, bo);
    await expect(offer).toBeVisible({ visible: round === 3 });
  }
  await mei.press(offer);
  await audit(mei, ".name-form");
  await mei.page.getByLabel("The club’s name").fill("<b>周五");
  await mei.page.keyboard.press("Enter");
  await expect(offer).toBeHidden();

  await playRound(mei, room, mei, mei, bo);
  await expect(mei.page.locator(".club-news")).toHaveText(["You take the lead this month!"]);
  await expect(mei.page.locator(".standings .rating")).toHaveText(["1069+69", "963−37"]);
  await playRound(mei, room, mei, mei, mei);
  await playRound(mei, room, mei, mei, bo);
  await mei.page.reload();
  await expect(mei.page.locator(".club-news")).toHaveText(["Club record for Mei: 3 wins in a row"]);
  await audit(mei, ".standings");

  await mei.press("Club table");
  await expect.poll(() => tableOf(mei)).toEqual(["Mei 3 3", "Bo 3 0"]);
  await mei.press(mei.page.locator(".club-table").getByRole("button", { name: "Bo" }));
  await expect(mei.page.locator(".rivals strong")).toHaveText(["0–3"]);
  await audit(mei, ".rivals");

  await mei.page.goto(server.url);
  await expect(mei.button("<b>周五")).toHaveAccessibleDescription("Bo is here now Number 1 this month");
  await audit(mei, ".my-news");
  await mei.press("<b>周五");
  await expect(mei.heading).toHaveText("<b>周五");
  await audit(mei, ".club-table");
  await expect(mei.page.getByRole("link", { name: "Watch replay" })).toHaveCount(3);
  await mei.press("Play together");
  await expect(mei.page.locator(".standings")).toBeVisible();
});

test("an owner gives a place back, locks, exports, hands over and removes", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom(SMALL);
  const mei = await (await open()).join(room.url, "Mei");
  const [bo, kai] = [await extra(room, "=Bo"), await extra(room, "Kai")];
  await keep(mei, "Friday");
  await playRound(mei, room, bo, bo, kai);
  await bo.leave();
  const found = await (await open(PHONE)).join(room.url, "Bo’s new phone");

  await mei.page.goto(`${server.url}club/${room.code}`);
  const about = async (name, action) => {
    await mei.press(mei.page.locator(".club-table").getByRole("button", { name }));
    await mei.press(action);
  };
  await mei.press("Club settings");
  await audit(mei, ".club-settings");
  const [file] = await Promise.all([
    mei.page.waitForEvent("download"),
    mei.press("Export the record as CSV"),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain("\r\n'=Bo,1,");
  await mei.press(mei.page.getByRole("switch", { name: "Members only" }));
  await expect(mei.page.getByRole("switch")).toBeChecked();
  await mei.press("Close");
  const stranger = await open();
  await stranger.page.goto(room.url);
  await expect(stranger.heading).toHaveText("This club is for members only");
  await stranger.press("Club table");
  await expect(stranger.page.getByText("Owner: Mei")).toBeVisible();
  await expect(stranger.button("Play together")).toBeHidden();

  await about("=Bo", "Give their place back");
  await mei.press(mei.page.locator(".candidates").getByRole("button", { name: "Bo’s new phone" }));
  await mei.press("Give their place back");
  await expect(found.page.getByText("=Bo’s place in the club has gone to Bo’s new phone.")).toBeVisible();
  await expect(mei.page.locator(".club-notices")).toContainText("Mei gave =Bo’s place to Bo’s new phone.");
  await expect.poll(() => tableOf(mei)).toEqual(["Bo’s new phone 1 1", "Kai 1 0", "Mei 1 0"]);

  await about("Kai", "Remove from the club");
  await mei.press("Remove from the club");
  await expect.poll(() => tableOf(mei)).toHaveLength(2);
  await about("Bo’s new phone", "Hand the club over");
  await mei.press("Hand the club over");
  await expect(mei.page.locator("dialog")).toHaveCount(0);
  await mei.press("Club settings");
  await expect(mei.button("Delete the club")).toHaveCount(0);

  await found.press("Club table");
  await found.press("Club settings");
  await found.press("Delete the club");
  await expect(found.page.getByText("Delete Friday?")).toBeVisible();
  await found.press("Delete the club");
  await expect(found.heading).toHaveText("This room was closed");
  await mei.page.goto(server.url);
  await expect(mei.page.locator(".example")).toBeVisible();
});

test("a friend who was asleep races my ghost on the club’s board, and hears who won", async ({
  server,
  open,
}) => {
  const room = await server.createRoom(SMALL);
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await keep(mei, "Friday");
  await mei.page.goto(`${server.url}club/${room.code}`);
  await mei.press(mei.page.getByRole("button", { name: "Today’s board" }));
  await mei.press("Start the clock");
  const hers = await roomOf(mei, server);

  const bo = await open(PHONE);
  await bo.page.goto(room.url);
  await bo.press(bo.page.getByRole("link", { name: "See the club’s table" }));
  await bo.press(bo.page.getByRole("button", { name: "Today’s board" }));
  await expect(bo.page.locator(".leaders")).toContainText("Yet to play: Mei");
  await clearBoard(mei, hers);
  const { replay } = await hers.read();

  const heard = [];
  bo.page.on(
    "response",
    (response) =>
      response.url().includes("/api/") &&
      response.text().then(
        (text) => heard.push(text),
        () => {},
      ),
  );
  await bo.page.reload();
  await expect(bo.page.locator(".ghost-choice [aria-pressed=true]")).toContainText("Mei");
  await audit(bo, ".ghost-choice");
  await bo.page.getByLabel("Your name on the leaderboard").fill("Bo");
  await bo.press("Start the clock");
  const his = await roomOf(bo, server);
  await expect(bo.page.locator(".ghost-lane p")).toHaveText("Meihas finished");
  expect((await bo.tiles.first().boundingBox()).height).toBeGreaterThanOrEqual(34);
  expect(heard.join()).not.toContain(replay);
  await clearBoard(bo, his);
  await expect(bo.page.locator(".leaders li")).toHaveCount(2);
  await expect(bo.page.locator(".outcome")).toContainText("Against Mei");

  await bo.press("Practise");
  await expect(bo.page.locator(".ghost-board .mat")).toBeVisible();
  await expect(bo.page.locator(".ghost-lane p")).toHaveText("Meihas finished");
  await expect(bo.page.locator(".ghost-board .tile")).toHaveCount(0);
  await audit(bo, ".ghost-lane");

  await bo.page.goto(server.url);
  const news = bo.page.locator(".my-news li", { hasText: "Mei beat your time" });
  await expect(bo.page.locator(".my-news li")).toHaveText([/Save your link/]); // he has seen that table
  await bo.page.evaluate(() => localStorage.removeItem("lianlian.newsSeen"));
  await bo.page.reload();
  await bo.press(news.getByRole("button", { name: "Dismiss" }));
  await bo.page.reload();
  await expect(bo.button("Friday")).toBeVisible();
  await expect(news).toHaveCount(0);
});

test("a month of four friends, with a missed week and a new phone, adds up", async ({ server, open }) => {
  test.slow();
  // Fridays, from the middle of one month into the next.
  const friday = (week) => Date.UTC(2026, 0, 16, 19) + 7 * week * DAY_MS;
  await setClock(server, friday(0));
  const room = await server.createRoom(SMALL);
  const friends = {};
  for (const name of ["Mei", "Bo", "Kai", "Lin"])
    friends[name] = await (await open({ ...PHONE, timezoneId: "UTC" })).join(room.url, name);
  await keep(friends.Mei, "Friday");

  const counts = { all: {}, 0: {}, 1: {} };
  async function evening(week, host, rounds, here = Object.keys(friends)) {
    if (week > 0) {
      await setClock(server, friday(week));
      for (const name of here) {
        await friends[name].page.goto(server.url);
        await friends[name].press("Friday");
        await friends[name].press("Play together");
        await expect(friends[name].page.locator(".lobby h1")).toHaveText("Friday");
      }
    }
    for (const takers of rounds) {
      await playRound(friends[host], room, ...takers.map((name) => friends[name]));
      const pairsOf = (name) => takers.filter((taker) => taker === name).length;
      for (const name of here)
        for (const table of [counts.all, counts[new Date(friday(week)).getUTCMonth()]]) {
          table[name] ??= [0, 0];
          table[name][0]++;
          if (here.every((rival) => pairsOf(rival) <= pairsOf(name))) table[name][1]++;
        }
    }
    for (const name of here) {
      await saved(friends[name], server, room.code);
      await friends[name].page.goto("about:blank");
    }
  }

  await evening(0, "Mei", [
    ["Bo", "Bo", "Mei"],
    ["Bo", "Kai", "Lin"],
  ]);
  await evening(1, "Bo", [["Bo", "Bo", "Kai"]], ["Bo", "Kai", "Lin"]);
  const link = await travelLink(friends.Kai, server);
  friends.Kai = await open(PHONE);
  await friends.Kai.page.goto(link);
  await friends.Kai.press("Play as Kai");
  await expect(friends.Kai.button("Friday")).toBeVisible();
  await evening(3, "Mei", [
    ["Kai", "Kai", "Mei"],
    ["Kai", "Lin", "Kai"],
  ]);

  const { Lin: lin } = friends;
  const plain = (table) =>
    Object.entries(table)
      .map(([name, line]) => `${name} ${line.join(" ")}`)
      .sort();
  await lin.page.goto(`${server.url}club/${room.code}`);
  await expect(lin.button("This month")).toHaveAttribute("aria-pressed", "true");
  expect((await tableOf(lin)).sort()).toEqual(plain(counts[1]));
  await lin.press("All time");
  expect((await tableOf(lin)).sort()).toEqual(plain(counts.all));
  await expect(lin.page.locator(".lines", { hasText: "Champions" }).locator("li")).toHaveText([
    /^BoJanuary 2026/,
  ]);
});

test("a new name reaches the table and the room, and whoever leaves the club leaves its room", async ({
  server,
  open,
}) => {
  const room = await server.createRoom(SMALL);
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await keep(mei, "Friday");
  await playRound(mei, room, bo, bo, mei);

  await bo.page.goto(`${server.url}me`);
  await bo.page.locator(".my-page > header .icon-button").click();
  await bo.page.getByRole("textbox").fill("Bob");
  await bo.press("Save");
  await expect(bo.heading).toHaveText("Bob");
  const names = async () =>
    (await (await fetch(`${server.url}api/clubs/${room.code}`)).json()).members.map(({ name }) => name);
  await expect.poll(names).toEqual(["Mei", "Bob"]);
  await bo.page.goto(room.url);
  await expect.poll(async () => (await room.read()).players.map(({ name }) => name)).toContain("Bob");

  await bo.press("Club table");
  await bo.press("Club settings");
  await bo.press("Leave the club");
  await expect(bo.page.getByText("Leave Friday?")).toBeVisible();
  await bo.press("Leave the club");
  await expect(bo.page.getByText("You left Friday.")).toBeVisible();
  await expect(bo.page).toHaveURL(server.url);
  expect(await names()).toEqual(["Mei"]);
});
