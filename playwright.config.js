import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["./scripts/failure-reporter.js"]],
  use: { ...phone, launchOptions },
});
