// Renders the app icons and the preview for chat apps into public/, from public/icon.svg
// and preview.html. Run it after changing either: node e2e/tools/render-images.js

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { REPOSITORY } from "../support/paths.js";

const PUBLIC = join(REPOSITORY, "public");
const NAVY = "#003366";
// Systems cut their own shape out of the last two, so those are filled to the edge.
// A maskable icon keeps only its central circle for certain.
const ICONS = [
  { name: "favicon", size: 32, scale: 1, background: "none" },
  { name: "icon-192", size: 192, scale: 1, background: "none" },
  { name: "icon-512", size: 512, scale: 1, background: "none" },
  { name: "apple-touch-icon", size: 180, scale: 1, background: NAVY },
  { name: "maskable-512", size: 512, scale: 0.8, background: NAVY },
];

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
const mark = readFileSync(join(PUBLIC, "icon.svg"), "utf8");

for (const { name, size, scale, background } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>${mark}`,
  );
  await page.screenshot({ path: join(PUBLIC, "icons", `${name}.png`), omitBackground: true });
}

await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(new URL("preview.html", import.meta.url).href);
await page.screenshot({ path: join(PUBLIC, "preview.png") });
await browser.close();
