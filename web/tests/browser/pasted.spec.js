import { settingsFor } from "../../static/modes/solo/challenge/challenge.js";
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

test("a challenge on a single column of tens is not taken for an outline", async ({ server }) => {
  const board = { rows: 2, cols: 1, tiles: [1, 2].map((row) => ({ id: row, kind: 10, row, col: 1 })) };
  const room = await server.createRoom(settingsFor({ room: { board, settings: {} } }));
  expect((await room.read()).settings).toMatchObject({ rows: 2, cols: 1, pairs: 1 });
});
