import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { Wire } from "../harness/wire.js";

/** Mei, with the focus in her chat box, in a lobby that Bo hosts. */
async function chatting({ server, open, extra }, device) {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const bo = await extra(room, "Bo");
  const mei = await open(device);
  const wire = await Wire.onto(mei.page);
  await mei.join(room.url, "Mei");
  if (device) await mei.press("Chat");
  const box = mei.page.locator(".chat input");
  await box.focus();
  const input = await mei.page.context().newCDPSession(mei.page);
  return {
    mei,
    bo,
    wire,
    box,
    keys: mei.page.keyboard,
    board: mei.page.getByRole("application"),
    log: mei.page.locator(".chat-log li p"),
    say: (text) => box.fill(text).then(() => box.press("Enter")),
    compose: (text) =>
      input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length }),
    async deal() {
      await bo.send({ type: "start" });
      await expect(mei.tiles).toHaveCount(4);
    },
  };
}

test("a line whose answer is lost is in the log or back in the box, and never both", async ({
  server,
  open,
  extra,
}) => {
  const { mei, wire, box, log, say } = await chatting({ server, open, extra });
  await say("gg");
  await expect(log).toHaveText(["gg"]);

  let answered = 0;
  wire.incoming = (message) => void (message.type === "chatted" && answered++);
  await say("well\u200e played");
  await say("gg");
  await expect.poll(() => answered).toBe(2);
  wire.goDead();
  await say("gg");
  await say("again?");
  // The lines must find their way back to a box that has been built afresh.
  await mei.press("中文");
  await expect(mei.button("English")).toBeVisible();
  wire.incoming = (message) => message;
  await wire.cut();
  await expect(log).toHaveText(["gg", "well played", "gg"]);
  await expect(box).toHaveValue("gg again?");
});

test("a line that comes back waits for an input method", async ({ server, open, extra }) => {
  const { mei, wire, box, keys, say, compose } = await chatting({ server, open, extra });
  wire.goSilent();
  await say("hello");
  await compose("ni");
  await wire.cut();
  await expect(mei.page.getByRole("alert")).toContainText("No connection");
  await keys.insertText("你");
  await expect(box).toHaveValue("hello 你");

  // Android's keyboards compose every word, so Send is often pressed in the middle of one.
  await compose("hao");
  await mei.press("Send");
  await expect(box).toHaveValue("hello 你hao");
});

for (const [place, device] of [["dock"], ["sheet", PHONE]]) {
  test(`a deal takes the focus from an empty box in the ${place} to the board`, async ({
    server,
    open,
    extra,
  }) => {
    const { board, deal } = await chatting({ server, open, extra }, device);
    await deal();
    await expect(board).toBeFocused();
  });
}

test("a deal leaves a half-written line alone, and Enter or Escape then reaches the board", async ({
  server,
  open,
  extra,
}) => {
  const { bo, box, board, log, keys, deal, compose } = await chatting({ server, open, extra });
  await keys.type("good l");
  await deal();
  await keys.type("uck\n");
  await expect(log).toHaveText(["good luck"]);
  await expect(board).toBeFocused();

  await bo.send({ type: "stop" });
  await expect(board).toHaveCount(0);
  await box.focus();
  await compose("ni");
  await deal();
  await keys.press("Escape");
  await expect(box).toBeFocused();
  await keys.insertText("你");
  await keys.press("Escape");
  await expect(board).toBeFocused();
  await expect(box).toHaveValue("你");
});

test("the sheet gives way to a deal only once an input method has finished", async ({
  server,
  open,
  extra,
}) => {
  const { box, board, keys, deal, compose } = await chatting({ server, open, extra }, PHONE);
  await compose("ni");
  await deal();
  await keys.insertText("你");
  await expect(board).toBeFocused();
  await expect(box).toHaveValue("你");
});
