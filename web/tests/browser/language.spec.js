import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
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
  await mei.press("锁定房间");
  await expect.poll(toasts).toEqual(["这一局已经结束了。"]);

  await mei.press("开始游戏");
  await expect(mei.button("苹果，第 1 行第 1 列")).toBeVisible();
  await mei.takePair(room);
  await mei.takePair(room);
  await expect(mei.heading).toHaveText("全部连完！");
  expect((await mei.page.locator("body").innerText()).match(/[a-z]+/gi)).toEqual(["English"]);
});

test("the language can be switched mid-round, and is remembered", async ({ duel, server }) => {
  const { room, mei } = await duel({ seed: 1 }, { device: PHONE });
  await mei.takePair(room);
  await mei.press("Menu");
  await mei.press("中文");
  await expect(mei.button("菜单")).toBeVisible();
  await mei.takePair(room);
  await expect(mei.myScore).toHaveText("2");

  await mei.page.goto(server.url);
  await expect(mei.button("邀请好友")).toBeVisible();
});
