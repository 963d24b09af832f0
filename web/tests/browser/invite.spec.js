import { expect, test } from "../harness/fixtures.js";
import { costOfInvite } from "../harness/invite.js";

// Round trips depend on timing, and are left to tools/invite.js.
test("an invite reaches the board within 12 requests and 150 KB", async ({ browser, server }) => {
  const { requests, bytes } = await costOfInvite(browser, server, 0);
  expect(requests.length, requests.join("\n")).toBeLessThanOrEqual(12);
  expect(requests.join()).not.toContain("languages/en.js");
  expect(bytes).toBeLessThan(150_000);
});
