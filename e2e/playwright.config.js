import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

// There is no webServer or baseURL here: support/fixtures.js gives each test its own.
export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These only end a test that hangs. They are generous so that a busy machine fails nothing.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
  },
});
