import { audit } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";

const rule = (player, name) => player.page.getByRole("switch", { name: RegExp(`^${name}`) });

async function openHouseRules(host) {
  await host.press("Menu");
  await host.press("House rules");
}

test("a host limits the chat in mid-round", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await (await open()).join(room.url, "Bo");
  await mei.press("Start");
  await expect(mei.tiles.first()).toBeVisible();
  await openHouseRules(mei);
  await mei.press("Reactions only");
  await expect(bo.page.getByText("The host has turned chat off.")).toBeVisible();
  await expect(bo.page.getByRole("textbox")).toBeHidden();
  await expect(bo.button("Applause")).toBeVisible();
  await mei.press("Off");
  await expect(bo.button("Applause")).toBeHidden();
  await mei.press("On");
  await expect(bo.page.getByRole("textbox")).toBeVisible();
  await bo.press("Menu");
  await expect(bo.button("House rules")).toBeHidden();
});

test("a name that the host gives holds in that room, and in no other", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  const bo = await (await open()).join(room.url, "Rude");
  await bo.page.getByRole("textbox", { name: "Message" }).fill("hello");
  await bo.page.keyboard.press("Enter");
  await expect(mei.page.locator(".chat-log .author")).toHaveText("Rude");
  await mei.manage("Rude", "Rename Rude");
  await mei.answerName("Sam");
  await expect(mei.page.locator(".chat-log .author")).toHaveText("Sam");
  await bo.page.reload();
  await expect(bo.row("Sam")).toBeVisible();
  await bo.manage("Sam");
  await expect(bo.page.locator(".person-actions button")).toHaveText(["Just watch"]);
  await bo.page.goto((await server.createRoom()).url);
  await expect(bo.page.getByRole("textbox")).toHaveValue("Rude");
});

test("with names handed out, an invite asks for none, and gives one in my language", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const mei = await (await open()).join(room.url, "Mei");
  await openHouseRules(mei);
  await mei.press(rule(mei, "Hand out names"));
  await expect(rule(mei, "Hand out names")).toBeChecked();
  const bo = await open({ ...PHONE, locale: "zh-CN" });
  await bo.page.goto(room.url);
  await expect(bo.page.getByText("这个房间会给你分配名字。")).toBeVisible();
  await audit(mei, ".sheet [role=switch]");
  await audit(bo, "main .primary");
  await bo.page.keyboard.press("Enter");
  await expect(mei.page.locator(".player-list .name")).toHaveText(["Mei", /^\p{Script=Han}{4}$/u]);
});

test("the filter refuses a name, and gives a line of chat back with the cause", async ({ server, open }) => {
  const room = await server.createRoom({ public: true });
  const mei = await open();
  await mei.knock(room.url, "Big Dick");
  await expect(mei.page.getByRole("alert")).toHaveText("That name won’t work. Try another.");
  await mei.answerName("Yamashita");
  const box = mei.page.getByRole("textbox", { name: "Message" });
  await box.fill("oh shit");
  await box.press("Enter");
  await expect(mei.page.getByText("That has a word that isn’t allowed here.")).toBeVisible();
  await expect(box).toHaveValue("oh shit");
  await openHouseRules(mei);
  await expect(rule(mei, "Word filter")).toBeChecked();
});
