// Wins one board of each puzzle, with a reload in each. See scripts/firefox and scripts/webkit.

import assert from "node:assert";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { deduceSprings, toBasinCell } from "../support/basin-player.js";
import { deduceGauges, HARD } from "../support/gauges-player.js";
import { cheapestRoute } from "../support/path-player.js";
import { DIST, REPOSITORY } from "../support/paths.js";
import { StaticHost } from "../support/static-host.js";
import { VILLAGES } from "../support/villages.js";
import { parNetwork, toVillagesBoard } from "../support/villages-player.js";
import { ENGINES, WebDriver } from "../support/webdriver.js";

const engine = process.argv[2];
const PICTURES = join(REPOSITORY, "target", engine);
const host = await new StaticHost({ "/basin/": DIST }).start();
const browser = new WebDriver();

/** @type {(position: string) => string} */
const cell = (position) => `//*[@role="gridcell"][starts-with(@aria-label, "${position},")]`;
/** @type {(name: string) => string} */
const button = (name) => `//button[normalize-space()="${name}"]`;
/** @type {(title: string) => string} */
const dialog = (title) => `//dialog[@open]//h2[.="${title}"]`;

/** @returns {Promise<string[]>} */
const cellNames = () =>
  browser.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map(
      (one) => one.getAttribute("aria-label") ?? "",
    ),
  );

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function photograph(name) {
  // Lets animations end.
  await pause(1500);
  await writeFile(
    join(PICTURES, `${name}.png`),
    await browser.send("GET", "/screenshot"),
    "base64",
  );
}

/**
 * Chooses `first`, reloads to see that it was saved, and chooses the rest.
 * @param {string[]} positions
 * @param {string} picture
 * @returns {Promise<void>}
 */
async function choose([first, ...rest], picture) {
  await browser.click(cell(first));
  await browser.send("POST", "/refresh", {});
  await browser.find(`${cell(first)}[@aria-selected="true" or contains(@aria-label, ", dug,")]`);
  for (const position of rest.slice(0, -1)) await browser.click(cell(position));
  await photograph(picture);
  await browser.click(cell(rest[rest.length - 1]));
}

/** @returns {Promise<void>} */
async function playWaterPath() {
  await browser.send("POST", "/url", { url: `${host.origin}/basin/` });
  await browser.find(button("Start Game"));
  await photograph("menu");
  await browser.click(button("Start Game"));
  await browser.find(cell("H8"));
  const names = (await cellNames()).map((name) => name.split(", "));
  await choose(cheapestRoute(new Map(names.map(([at, kind]) => [at, kind]))), "path");
  await browser.click(button("Submit Path"));
  await browser.find(dialog("Water delivered!"));
  await photograph("path-won");
}

/** @returns {Promise<void>} */
async function playVillages() {
  await browser.send("POST", "/url", { url: `${host.origin}/basin/${VILLAGES}` });
  await browser.find(cell("J10"));
  await choose(parNetwork(toVillagesBoard(await cellNames())), "villages");
  await browser.find(dialog("Right on par!"));
  await photograph("villages-won");
}

/** @returns {Promise<void>} */
async function playBasin() {
  await browser.send("POST", "/url", { url: `${host.origin}/basin/?code=B0B0bgTL9` });
  await browser.find(cell("J10"));
  const cells = (await cellNames()).map(toBasinCell);
  await choose(deduceSprings({ size: 10, cells, springs: 3 }), "basin");
  await browser.find(dialog("Solved!"));
  await photograph("basin-won");
}

/** @returns {Promise<void>} */
async function playGauges() {
  await browser.send("POST", "/url", { url: `${host.origin}/basin/${HARD}` });
  await browser.find(cell("J10"));
  await choose(deduceGauges({ size: 10, names: await cellNames(), total: 6 }), "gauges");
  await browser.find(dialog("Solved!"));
  await photograph("gauges-won");
}

/**
 * An older browser gets its colours only through what Lightning CSS made of `light-dark()`.
 * @returns {Promise<void>}
 */
async function switchThemes() {
  await browser.send("POST", "/url", { url: `${host.origin}/basin/?screen=settings` });
  for (const [theme, isDark] of Object.entries({ Dark: true, Light: false })) {
    await browser.click(`//label[normalize-space()="${theme}"]`);
    await photograph(theme.toLowerCase());
    const colour = await browser.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const green = Number(colour.match(/^rgb\(\d+, (\d+)/)?.[1]);
    assert(isDark ? green < 64 : green > 192, `The ${theme} page is ${colour}.`);
  }
}

try {
  await mkdir(PICTURES, { recursive: true });
  await browser.start(ENGINES[engine]);
  await playWaterPath();
  await playVillages();
  await playBasin();
  await playGauges();
  await switchThemes();
  console.log(`Won each puzzle in ${engine} ${browser.version}. Screenshots are in ${PICTURES}`);
} finally {
  await browser.stop();
  await host.stop();
}
