import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/harness/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "../.cache/playwright",
  globalSetup: "./tests/harness/programs.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // Generous, for a busy machine. Tests wait on conditions, so a quick one loses nothing by it.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 15_000, screenshot: "only-on-failure" },
});
