import { expect, test } from "../harness/fixtures.js";

test("a message leads to its room, unless it has two codes", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await open();
  await mei.page.goto(server.url);
  await mei.press("Enter a code");
  const field = mei.page.getByLabel("Room code");
  await expect(field).toBeFocused();
  await field.fill(`房间号：${room.code}，不对，是 H4RT9W`);
  await field.press("Enter");
  await expect(mei.page.getByRole("alert")).toContainText(`more than one room code: ${room.code} and H4RT9W`);
  await field.fill(`房间号：${room.code}。`);
  await field.press("Enter");
  await expect(mei.page).toHaveURL(room.url);

  await mei.join(`${room.url}。快来`, "Mei");
  await expect(mei.page).toHaveURL(room.url);
});
