import { audit } from "../harness/audit.js";
import { test as base, expect } from "../harness/fixtures.js";
import { LAPTOP, PHONE } from "../harness/player.js";
import { clearBoard, roomOf } from "../harness/solo.js";

const TOKEN = "an-admin-token-for-the-tests";
const MARKUP = '<img src=x onerror="alert(1)"> you <b>fool</b>';

const test = base.extend({
  server: async ({ startServer }, use) => use(await startServer("--admin-token", TOKEN)),

  /** Opens the admin page on a device, and signs in by keyboard. */
  signIn: async ({ server, open }, use) =>
    use(async (device) => {
      const admin = await open(device);
      await admin.page.goto(`${server.url}admin`);
      await admin.page.locator("input[type=password]:focus").pressSequentially(TOKEN);
      await admin.page.keyboard.press("Enter");
      await expect(admin.page.locator(".figures .card")).toHaveCount(4);
      return admin;
    }),

  /** Mei hosts from a phone, and Bo, who has no screen, has said something rude. */
  quarrel: async ({ server, open, extra }, use) => {
    const room = await server.createRoom({ rows: 2, cols: 4 });
    const mei = await (await open(PHONE)).join(room.url, "Mei");
    const bo = await extra(room, "Bo");
    await bo.send({ type: "chat", text: "hello" });
    await bo.send({ type: "chat", text: MARKUP });
    await use({ room, mei, bo });
  },
});

test.use({ expectedErrors: /401.*admin\/api\/session/ });

const cardOf = ({ page }, title) =>
  page.locator(".card", { has: page.getByRole("heading", { name: title }) });

async function reportLastLine(mei) {
  await mei.press(mei.page.locator(".tools").getByRole("button", { name: /chat/i }));
  await mei.press("Report this line");
  await mei.press("Report");
  await expect(mei.page.locator(".toast")).toHaveText("Reported. Thank you.");
  await mei.page.keyboard.press("Escape");
}

test("a line is reported in two taps, stays text, and its author is renamed and removed", async ({
  quarrel: { mei },
  signIn,
}) => {
  await reportLastLine(mei);
  const admin = await signIn(PHONE);
  const reports = cardOf(admin, "Reports");
  await expect(reports.locator("mark")).toHaveText(MARKUP);
  await expect(reports.locator(".said li")).toHaveText(["Bo hello", `Bo ${MARKUP}`]);

  await admin.press("Manage: Bo");
  await admin.page.getByLabel("New name").fill("Guest");
  await admin.press("Rename");
  await expect(mei.row("Guest")).toBeVisible();

  await admin.press("Manage: Bo");
  await admin.press(admin.page.getByRole("button", { name: /^Remove from/ }));
  await admin.press("Remove");
  await expect(mei.row("Guest")).toBeHidden();
  await mei.press(mei.page.locator(".tools").getByRole("button", { name: /chat/i }));
  await expect(mei.page.locator(".chat-empty")).toBeVisible();
  await admin.press("Dismiss: Bo");
  await expect(reports).toContainText("Nothing has been reported.");
});

test("a name is reported from the lobby", async ({ quarrel: { room }, open, signIn }) => {
  const cy = await (await open(PHONE)).join(room.url, "Cy");
  await cy.manage("Bo", "Report this name");
  await cy.press("Report");
  await expect(cy.page.locator(".toast")).toHaveText("Reported. Thank you.");
  const reports = cardOf(await signIn(LAPTOP), "Reports");
  await expect(reports).toContainText("The name “Bo”");
  await expect(reports).toContainText(`Reported by Cy in ${room.code}`);
});

test("a name is reported from the daily table, and struck", async ({ server, open, signIn }) => {
  test.slow();
  const bo = await open(LAPTOP);
  await bo.page.goto(`${server.url}daily`);
  await bo.page.getByLabel("Your name on the leaderboard").fill("Bo");
  await bo.press("Start the clock");
  await expect(bo.tiles).toHaveCount(112);
  await clearBoard(bo, await roomOf(bo, server));
  await expect(bo.page.locator(".leaders li")).toHaveCount(1);
  await expect(bo.button("Report this name")).toBeHidden();

  const mei = await open(PHONE);
  await mei.page.goto(`${server.url}daily`);
  await expect(mei.button("Report this name")).toBeVisible();
  await audit(mei, ".leaders .report");
  await mei.press("Report this name");
  await mei.press("Report");
  await expect(mei.page.locator(".toast")).toHaveText("Reported. Thank you.");
  const admin = await signIn(LAPTOP);
  await admin.press(cardOf(admin, "Reports").getByRole("button", { name: "Strike: Bo" }));
  await admin.press("Strike");
  await expect(admin.button("Strike: Bo")).toHaveCount(1);
  await mei.page.reload();
  await expect(mei.page.locator(".leaders")).toBeVisible();
  await expect(mei.page.locator(".leaders li")).toHaveCount(0);
});

test("players see an admin who watches a locked room, and are told when it is closed", async ({
  quarrel: { room, mei },
  signIn,
}) => {
  await mei.invite(mei.page.getByRole("button", { name: "Lock" }));
  await mei.press("Close");
  await expect.poll(async () => (await room.read()).locked).toBe(true);
  const admin = await signIn(LAPTOP);
  await admin.press(`Open: ${room.code}`);
  await admin.press("Watch");
  await expect(admin.row("Mei")).toBeVisible();
  await expect(mei.page.locator(".admin-sign")).toBeVisible();
  await expect(mei.row("Admin").getByRole("button")).toHaveCount(0);

  await admin.page.goBack();
  await expect(mei.page.locator(".admin-sign")).toBeHidden();
  await admin.press(`Open: ${room.code}`);
  await admin.press("Close room");
  await admin.press("Close room");
  await expect(mei.heading).toHaveText("This room was closed");
  await expect(cardOf(admin, "Rooms")).toContainText("No room found.");
});

test("a notice reaches a room and the home page, and a ban can be undone", async ({
  quarrel: { room, mei },
  signIn,
  server,
  open,
}) => {
  const admin = await signIn(LAPTOP);
  await admin.page.getByLabel("Text", { exact: true }).fill("Back in <b>five</b>");
  await admin.page.keyboard.press("Enter");
  await expect(mei.page.locator(".server-notice")).toHaveText("Back in <b>five</b>");
  const visitor = await open(PHONE);
  await visitor.page.goto(server.url);
  await expect(visitor.page.locator(".server-notice")).toHaveText("Back in <b>five</b>");
  await admin.press("Take down");
  await expect(mei.page.locator(".server-notice")).toBeEmpty();

  await admin.press(`Open: ${room.code}`);
  await admin.press("Manage: Mei");
  await admin.press("Ban player");
  await expect(mei.heading).toHaveText("You can’t play here for now");
  await expect(admin.page.locator("dialog")).toHaveCount(1);
  await admin.page.keyboard.press("Escape");
  await admin.press("Undo: Mei");
  await expect(cardOf(admin, "Bans")).toContainText("Nobody is banned.");
  await mei.press("Try again");
  await expect(mei.row("Mei")).toBeVisible();
});

test.describe("with an order that is refused", () => {
  test.use({ expectedErrors: /400.*admin\/api\/orders/ });

  test("a network is not taken for an address, and the page says so", async ({ signIn }) => {
    const admin = await signIn(PHONE);
    await admin.page.getByLabel("An IP address").fill("10.0.0.0/24");
    await admin.page.keyboard.press("Enter");
    await expect(admin.page.getByText("Type one address")).toBeVisible();
  });
});

test("banning an address asks first", async ({ quarrel: { room, mei }, signIn }) => {
  const admin = await signIn(PHONE);
  await admin.press(`Open: ${room.code}`);
  await admin.press("Manage: Bo");
  const banInTopSheet = admin.page.locator("dialog").last().getByRole("button", { name: "Ban address" });
  await admin.press(banInTopSheet);
  await expect(admin.page.getByText("That can be a whole school")).toBeVisible();
  await expect(mei.row("Mei")).toBeVisible();
  await admin.press(banInTopSheet);
  await expect(mei.heading).toHaveText("You can’t play here for now");
});

test.describe("with a slash after it", () => {
  test.use({ expectedErrors: /404.*admin\// });

  test("the admin page still opens", async ({ server, open }) => {
    const admin = await open(PHONE);
    await admin.page.goto(`${server.url}admin/`);
    await expect(admin.page.getByLabel("Admin token")).toBeVisible();
  });
});

test("without a token there is no admin page, and nothing to report with", async ({
  startServer,
  open,
  extra,
}) => {
  const server = await startServer();
  const room = await server.createRoom();
  const mei = await (await open(LAPTOP)).join(room.url, "Mei");
  await (await extra(room, "Bo")).send({ type: "chat", text: "hello" });
  await expect(mei.page.locator(".chat-log")).toContainText("hello");
  await expect(mei.page.getByRole("button", { name: /^Report/ })).toHaveCount(0);
  expect((await fetch(`${server.url}admin`)).status).toBe(404);
});

test("axe finds nothing on the admin's screens", async ({ quarrel: { room, mei }, signIn }) => {
  test.slow();
  await reportLastLine(mei);
  const admin = await signIn(LAPTOP);
  await admin.page.getByLabel("Text", { exact: true }).fill("Back soon");
  await admin.page.keyboard.press("Enter");
  await audit(admin, ".marked");
  await audit(mei, ".server-notice p");
  await admin.press(`Open: ${room.code}`);
  await audit(admin, ".sheet .said");
  await admin.press("Manage: Bo");
  await audit(admin, ".sheet select");
  await admin.page.reload();
  await admin.press("Sign out");
  await admin.page.getByLabel("Admin token").fill("not the token");
  await admin.press("Sign in");
  await expect(admin.page.getByRole("alert")).toHaveText("That is not the admin token.");
  await audit(admin, ".name-form");
});
