import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { INSECURE_HOST } from "../harness/programs.js";
import { qrOf, scanQr } from "../harness/qr.js";

const linkOf = (player) => player.page.getByLabel("Invite link", { exact: true });

for (const colorScheme of ["light", "dark"]) {
  test(`the QR code on a ${colorScheme} phone decodes to the link`, async ({ server, open }) => {
    const room = await server.createRoom();
    const mei = await (await open({ ...PHONE, colorScheme, deviceScaleFactor: 2 })).join(room.url, "Mei");
    await mei.invite();
    expect(await scanQr(mei)).toBe(room.url);
  });
}

test("the link can be copied on plain HTTP", async ({ server, open }) => {
  const url = (await server.createRoom()).url.replace("localhost", INSECURE_HOST);
  const mei = await (await open()).join(url, "Mei");
  expect(await mei.page.evaluate(() => isSecureContext)).toBe(false);
  await mei.invite();
  await expect(qrOf(mei)).toBeVisible();
  await mei.press("Copy link");
  await expect(mei.page.getByText("Link copied.")).toBeVisible();
  await expect(mei.page.locator("dialog")).toHaveCount(0);

  const box = mei.page.getByLabel("Message");
  await box.press("ControlOrMeta+V");
  await expect(box).toHaveValue(url);
});

test("an invite on the home network shows that address, and says who can use it", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const url = `http://192.0.2.20:8080/r/${room.code}`;
  const mei = await open();
  await mei.page.route("**/invite?*", (route) =>
    route.fulfill({ json: { url, reach: "network", qr: ["1"] } }),
  );
  await mei.join(room.url, "Mei");
  await mei.invite();
  await expect(linkOf(mei)).toHaveValue(url);
  await expect(mei.page.getByText("same Wi-Fi only")).toBeVisible();
});

test("the code field takes a code however it is typed, and says when it is wrong", async ({
  server,
  open,
}) => {
  const { code } = await server.createRoom();
  const bo = await open(PHONE);
  await bo.page.goto(server.url);
  await bo.press("Enter a code");
  const enter = async (text) => {
    await bo.page.getByLabel("Room code").fill(text);
    await bo.press("Join");
  };

  await enter("abc");
  await expect(bo.page.getByRole("alert")).toHaveText("A room code is six letters and digits.");
  await enter("AAAAAA");
  await expect(bo.page.getByRole("alert")).toHaveText("No room has that code.");
  await enter(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await expect(bo.page.getByLabel("Your name")).toBeFocused();
});

test("a name is suggested, and Enter joins, unless it ends a composition", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  await mei.page.goto(room.url);
  await expect(mei.page.getByLabel("Your name")).toHaveValue(/^\w+ \w+$/);

  const keyboard = await mei.page.context().newCDPSession(mei.page);
  await keyboard.send("Input.imeSetComposition", { text: "xiaomei", selectionStart: 7, selectionEnd: 7 });
  await keyboard.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send("Input.insertText", { text: "小美" });
  await expect(mei.page.getByLabel("Your name")).toHaveValue("小美");
  await mei.page.keyboard.press("Enter");
  await expect(mei.row("小美")).toBeVisible();
});

test("names are counted as people count them, and stay text", async ({ server, open, extra }) => {
  const room = await server.createRoom();
  const flag = "🇳🇿";
  const mei = await (await open()).join(room.url, flag.repeat(30));
  const bo = await extra(room, "<img src=x>");
  await bo.send({ type: "chat", text: "<b>hi</b>" });
  await expect(mei.page.locator(".player-list bdi")).toHaveText([flag.repeat(24), "<img src=x>"]);
  await expect(mei.page.getByRole("log")).toContainText("<b>hi</b>");
});

test("a name that the server refuses is asked for again", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  await mei.knock(room.url, "\u202e");
  await expect(mei.page.getByRole("alert")).toHaveText("That name won’t work. Try another.");
  await mei.answerName("Mei");
  await expect(mei.row("Mei")).toBeVisible();
});

test("Start stays in view on a phone, however many have come", async ({ server, open, extra }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  for (let i = 1; i <= 10; i++) await extra(room, `Guest ${i}`);
  await expect(mei.row("Guest 10")).toBeAttached();
  await expect(mei.button("Start")).toBeInViewport({ ratio: 1 });
});

test("a locked room turns a guest away until it is unlocked, and a removed one for good", async ({
  server,
  open,
}) => {
  const room = await server.createRoom();
  const mei = await (await open(LAPTOP)).join(room.url, "Mei");
  await mei.invite("Lock room");
  await expect(mei.button("Locked")).toBeVisible();

  const bo = await open(PHONE);
  await bo.knock(room.url, "Bo");
  await bo.press("Try again");
  await expect(bo.page.locator(".toast")).toHaveText("This room is locked.");
  await expect(bo.heading).toHaveText("This room is locked");
  await mei.press("Locked");
  await expect(mei.button("Lock room")).toBeVisible();
  await bo.press("Try again");
  await expect(bo.heading).toHaveText("Mei’s room");
  await bo.manage("Mei");
  await expect(bo.page.locator(".person-actions button")).toHaveText(["Mute Mei"]);

  await mei.press("Close");
  await mei.manage("Bo", "Remove Bo");
  await mei.press("Remove");
  await expect(bo.heading).toHaveText("You were removed from the room");
  await expect(mei.row("Bo")).toHaveCount(0);
  await bo.page.reload();
  await expect(bo.heading).toHaveText("You were removed from the room");
});

test("a dead link says so, and offers a new room", async ({ server, open }) => {
  const bo = await open(PHONE);
  await bo.page.goto(server.room("AAAAAA").url);
  await expect(bo.heading).toHaveText("This room is gone");
  await bo.press("Start a new room");
  await expect(bo.heading).toHaveText("Your room");
});

test.describe(() => {
  test.use({ expectedErrors: /status of 404/ });

  test("a link that was cut short says so, and leads home", async ({ server, open }) => {
    const bo = await open(PHONE);
    for (const path of ["r/", "replay/", "beat", "dai"]) {
      await bo.page.goto(new URL(path, server.url).href);
      await expect(bo.heading).toHaveText("There is no such page");
    }
    await bo.press("Home page");
    await expect(bo.button("Play now")).toBeVisible();
  });
});

test("on a phone, chat in a race is a dot until it is asked for", async ({ duel }) => {
  const { mei, bo } = await duel({ seed: 1 }, { device: PHONE });
  await bo.send({ type: "chat", text: "too slow" });
  await expect(mei.button("Chat, with new messages")).toBeVisible();
  await expect(mei.page.getByText("too slow")).toBeHidden();

  await mei.press("Chat, with new messages");
  await mei.page.getByLabel("Message", { exact: true }).fill("we’ll see");
  await mei.press("Send");
  await expect(mei.page.getByRole("log").locator("li p")).toHaveText(["too slow", "we’ll see"]);
  await mei.press("Close");
  await expect(mei.button("Chat")).toBeVisible();
});
