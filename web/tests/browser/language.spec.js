import { expectLegible } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { sampleReplay } from "../harness/solo.js";
import { Wire } from "../harness/wire.js";

const CHINESE_PHONE = { ...PHONE, locale: "zh-CN" };

test("a Chinese browser plays in Chinese, refusals included", async ({ server, open }) => {
  const room = await server.createRoom({ board: "1 1\n2 2" });
  const mei = await open(CHINESE_PHONE);
  const wire = await Wire.onto(mei.page);
  await mei.page.goto(room.url);
  await expect(mei.page.getByLabel("你的昵称")).toHaveValue(/^\p{Script=Han}+$/u);
  await expect(mei.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await mei.press("加入");

  const toasts = await mei.noteEach(".toast");
  wire.outgoing = (command) => (command.type === "lock" ? { ...command, type: "stop" } : command);
  await mei.press("邀请");
  await mei.press("锁定房间");
  await expect.poll(toasts).toEqual(["这一局已经结束了。"]);
  await mei.press("关闭");

  await mei.press("开始游戏");
  await expect(mei.button("苹果，第 1 行第 1 列")).toBeVisible();
  await mei.takePair(room);
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("全部连完！");
  expect((await mei.page.locator("body").innerText()).match(/[a-z]+/gi)).toEqual(["English"]);
});

test("the browser's language picks the script, and the globe offers every language", async ({
  server,
  open,
}) => {
  for (const [locale, tag] of Object.entries({
    "zh-HK": "zh-Hant",
    "zh-Hant": "zh-Hant",
    "zh-SG": "zh-Hans",
  })) {
    const { page } = await open({ ...PHONE, locale });
    await page.goto(server.url);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  }
  const mei = await open(PHONE);
  await mei.page.goto(server.url);
  await mei.press("Language");
  await mei.press("Tiếng Việt");
  await expect(mei.page).toHaveTitle(/Pikachu/);
});

for (const [locale, language] of Object.entries({ "zh-TW": "zh-Hant", "vi-VN": "vi" })) {
  test(`the screens have room for their words in ${locale}`, async ({ server, open, extra }) => {
    test.slow();
    const { strings } = await import(`../../static/languages/${language}.js`);
    const mei = await open({ ...PHONE, locale });
    async function look(selector) {
      await expectLegible(mei, selector);
    }
    async function lookInto(key, selector) {
      await mei.press(strings[key]);
      await look(selector);
      await mei.press(strings.close);
    }
    await mei.page.goto(server.url);
    await look(".home");
    await lookInto("home.settings", ".sheet .settings");

    const room = await server.createRoom({ mode: "battle", board: "1 1\n2 2" });
    const bo = await extra(room, "Nguyễn Ẩn");
    await mei.page.goto(room.url);
    await look(".name-form");
    await mei.answerName("Mei");
    await look(".lobby");
    await bo.send({ type: "handOver", player: (await room.read()).players[1].id });
    await look(".modes");
    await lookInto("game.more", ".options");
    await mei.press(strings["start.start"]);
    await look(".tray");
    await bo.takePairs(2);
    await mei.tap(...(await room.read()).board.tiles.toSorted((p, q) => p.kind - q.kind).map(({ id }) => id));
    await look(".award strong");

    const pages = { solo: ".tile", arcade: ".tile", daily: ".name-form", me: ".my-page", mine: ".gallery" };
    for (const [path, selector] of Object.entries(pages)) {
      await mei.page.goto(server.url + path);
      await look(selector);
    }
  });
}

test("the language can be switched mid-round, and is remembered", async ({ duel, server }) => {
  const { room, mei } = await duel({ seed: 1 }, { device: PHONE });
  await mei.takePair(room);
  await mei.press("Menu");
  await mei.press("中文");
  await expect(mei.button("菜单")).toBeVisible();
  await mei.takePair(room);
  await expect(mei.myScore).toHaveText("2");

  await mei.page.goto(server.url);
  await expect(mei.button("和朋友一起玩")).toBeVisible();
});

test("a language that can't be fetched changes nothing, and can be tried again", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.route("**/languages/zh.js*", (route) => route.abort());
  await mei.page.goto(server.url);
  await mei.press("中文");
  await expect(mei.page.locator(".toast")).toContainText("connection");
  await expect(mei.button("Play with friends")).toBeVisible();
  await mei.page.unrouteAll();
  await mei.press("中文");
  await expect(mei.button("和朋友一起玩")).toBeVisible();
});

test("a name that was typed outlasts a change of language", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto((await server.createRoom()).url);
  await mei.page.locator(".name-form input").fill("Mei");
  await mei.press("中文");
  await expect(mei.page.getByLabel("你的昵称")).toHaveValue("Mei");
});

test("a change of language leaves the zoom, the view and the keyboard's cursor where they were", async ({
  duel,
}) => {
  const { mei, at } = await duel({ rows: 30, cols: 30 }, { device: PHONE });
  await mei.press("Zoom in");
  const tile = mei.tile(at(20, 20));
  await tile.focus();
  const place = await tile.boundingBox();
  await mei.press("Menu");
  await mei.press("中文");
  await expect(mei.button("菜单")).toBeFocused();
  await expect(mei.tiles).toHaveCount(900);
  expect(await tile.boundingBox()).toEqual(place);
  await mei.page.keyboard.press("ArrowRight");
  await expect(tile).toBeFocused();
});

test("a change of language keeps a lobby's scroll, a draft in the chat's sheet, and its unread mark", async ({
  server,
  open,
  extra,
}) => {
  const room = await server.createRoom();
  const mei = await (await open({ ...PHONE, viewport: { width: 390, height: 430 } })).join(room.url, "Mei");
  await mei.press("Chat");
  await mei.page.getByLabel("Message", { exact: true }).fill("half a li");
  await mei.press("Close");
  await (await extra(room, "Bo")).send({ type: "chat", text: "hello" });
  await expect(mei.button("Chat, with new messages")).toBeVisible();
  const scroller = mei.page.locator(".scroller");
  await scroller.evaluate((el) => el.scrollTo(0, 40));

  await mei.press("中文");
  await expect(mei.button("English")).toBeFocused();
  await expect(scroller).toHaveJSProperty("scrollTop", 40);
  await mei.press("English");
  await mei.press("Chat, with new messages");
  await expect(mei.page.getByLabel("Message", { exact: true })).toHaveValue("half a li");
});

test("a replay keeps its place, its speed and its pause through a change of language", async ({
  server,
  open,
}) => {
  const kai = await open();
  await kai.page.route("**/api/replays/*", (route) => route.fulfill({ json: sampleReplay() }));
  await kai.page.goto(`${server.url}replay/0123456789abcdef`);
  await kai.page.getByRole("slider").fill("1000");
  await kai.press("Speed: 1×");
  await kai.press("中文");
  await kai.press("English");
  await expect(kai.button("Speed: 2×")).toBeVisible();
  await expect(kai.button("Play")).toBeVisible();
  await expect(kai.page.getByRole("slider")).toHaveValue("1000");
});

test("the language can be changed with no connection", async ({ server, open }) => {
  const mei = await open();
  const fetched = mei.page.waitForResponse("**/languages/zh.js");
  await mei.page.goto(server.url);
  await (await fetched).finished();
  await mei.page.context().setOffline(true);
  await mei.press("中文");
  await expect(mei.button("English")).toBeVisible();
});

test.describe(() => {
  test.use({ expectedErrors: /400.*api\/preview/ });

  test("whatever is wrong with a pasted board is said in Chinese", async ({ server, open }) => {
    const mei = await (await open(CHINESE_PHONE)).join((await server.createRoom()).url, "Mei");
    await mei.press("更多选项");
    await mei.press("粘贴自制棋盘");
    for (const [board, verdict] of [
      ["0 0", "上面一张牌也没有。"],
      ["1 1\n2 .", "第 2 行第 1 列：“2”的个数是单数，最后会剩下一张。"],
      ["1 1 99999999999999999 99999999999999999", "第 1 行第 3 列：这个数字太大了。"],
      ["1 ".repeat(32), "棋盘的行数和列数都不能超过 30。"],
      ["1 2 3\n1 2", "第 2 行有 2 格，第 1 行却有 3 格。"],
      ["1 1\n<b> .", "第 2 行第 1 列：“<b>”的个数是单数，最后会剩下一张。"],
      ["1 1\n2 1.5", "第 2 行：“1.5”不是整数。"],
      ["1 99999999999999999999", "第 1 行：“99999999999999999999”太长了，是不是少了空格？"],
      ["1,1;2,2", "第 1 行：每格之间请用一个空格隔开。"],
    ]) {
      await mei.page.getByLabel("棋盘文本").fill(board);
      await expect(mei.page.locator(".verdict")).toHaveText(verdict);
    }
  });
});
