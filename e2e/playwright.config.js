import { defineConfig } from "@playwright/test";
import { shellLaunchOptions } from "./support/chromium.js";

// There is no webServer or baseURL here: support/fixtures.js gives each test its own.
export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // A test spends much of its time waiting for frames and for the guard.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These only end a test that hangs. They are generous so that a busy machine fails nothing.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: shellLaunchOptions(),
    // Storing the whole site is a quarter of a short test. A test of the worker allows it.
    serviceWorkers: "block",
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
  },
});
