// Run by scripts/orca, which provides the display and the session bus.

import { defineConfig } from "@playwright/test";
import { launchOptions, QUIET_FLAGS } from "../support/chromium.js";

export default defineConfig({
  outputDir: "../../target/orca/results",
  workers: 1,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 15_000 },
  use: {
    headless: false,
    viewport: null,
    launchOptions: {
      ...launchOptions(),
      args: [...QUIET_FLAGS, "--force-renderer-accessibility", "--window-size=1280,900"],
    },
  },
});
