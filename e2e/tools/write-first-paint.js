// Writes web/first-paint.html from the site in dist/. After a change to the menu, build, run
// `node e2e/tools/write-first-paint.js`, and build again. A debug build will do for the first.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { FIRST_PAINT_FILE, makeFirstPaint } from "../support/first-paint.js";
import { DIST } from "../support/paths.js";
import { StaticHost } from "../support/static-host.js";

const host = await new StaticHost({ "/": DIST }).start();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ locale: "en-US" });
  writeFileSync(FIRST_PAINT_FILE, await makeFirstPaint(page, `${host.origin}/`));
} finally {
  await browser.close();
  await host.stop();
}
