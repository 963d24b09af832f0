import { expect, test } from "../harness/fixtures.js";
import { PHONE } from "../harness/player.js";
import { Wire } from "../harness/wire.js";

const refusal = (cause, retryAfter) => ({ reason: "rate_limited", cause, values: { retryAfter } });

test("a claim that meets a limit says which, and when to try again", async ({ server, open, extra }) => {
  const room = await server.createRoom({ board: "1 1 2 2" });
  const bo = await extra(room, "Bo");
  const mei = await open(PHONE);
  const wire = await Wire.onto(mei.page);
  await mei.join(room.url, "Mei");
  await bo.send({ type: "start" });
  await expect(mei.tiles).toHaveCount(4);

  wire.outgoing = (command) =>
    command.type === "claim"
      ? wire.inject({ type: "refused", id: command.id, ...refusal("address_time", 8) })
      : command;
  for (const tile of [1, 2]) await mei.page.locator(`[data-tile="${tile}"]`).click();
  await expect(mei.page.locator(".toast")).toHaveText(
    "Your network has used its share of the server’s time. Try again in 8 seconds.",
  );
  await expect(mei.tiles).toHaveCount(4);
});

test("a room that can't be made says why in the page's language", async ({ server, open }) => {
  const mei = await open({ ...PHONE, locale: "zh-CN" });
  await mei.page.route("**/api/rooms", (route) =>
    route.fulfill({ status: 429, json: refusal("address_storage", 3600) }),
  );
  await mei.page.goto(new URL("solo", server.url).href);
  await expect(
    mei.page.getByText("你或房主的网络已用完它那份服务器存储空间。请在1小时后再试。"),
  ).toBeVisible();
});
