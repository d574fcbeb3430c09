// Wins one board of each game in Firefox, with a reload in each. See scripts/firefox.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { deduceSprings, toBasinCell } from "../support/basin-player.js";
import { Firefox } from "../support/firefox.js";
import { cheapestRoute } from "../support/path-player.js";
import { DIST, REPOSITORY } from "../support/paths.js";
import { StaticHost } from "../support/static-host.js";

const PICTURES = join(REPOSITORY, "target/firefox");
const host = await new StaticHost({ "/basin/": DIST }).start();
const firefox = new Firefox();

/** @type {(position: string) => string} */
const cell = (position) => `//*[@role="gridcell"][starts-with(@aria-label, "${position},")]`;
/** @type {(name: string) => string} */
const button = (name) => `//button[normalize-space()="${name}"]`;
/** @type {(title: string) => string} */
const dialog = (title) => `//dialog[@open]//h2[.="${title}"]`;

/** @returns {Promise<string[]>} */
const cellNames = () =>
  firefox.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].map((one) => one.ariaLabel ?? ""),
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
    await firefox.send("GET", "/screenshot"),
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
  await firefox.click(cell(first));
  await firefox.send("POST", "/refresh", {});
  await firefox.find(`${cell(first)}[@aria-selected="true"]`);
  for (const position of rest.slice(0, -1)) await firefox.click(cell(position));
  await photograph(picture);
  await firefox.click(cell(rest[rest.length - 1]));
}

/** @returns {Promise<void>} */
async function playWaterPath() {
  await firefox.send("POST", "/url", { url: `${host.origin}/basin/` });
  await firefox.find(button("Start Game"));
  await photograph("menu");
  await firefox.click(button("Start Game"));
  await firefox.find(cell("H8"));
  const names = (await cellNames()).map((name) => name.split(", "));
  await choose(cheapestRoute(new Map(names.map(([at, kind]) => [at, kind]))), "path");
  await firefox.click(button("Submit Path"));
  await firefox.find(dialog("Water delivered!"));
  await photograph("path-won");
}

/** @returns {Promise<void>} */
async function playBasin() {
  await firefox.send("POST", "/url", { url: `${host.origin}/basin/?code=B0B0bgTL9` });
  await firefox.find(cell("J10"));
  const cells = (await cellNames()).map(toBasinCell);
  await choose(deduceSprings({ size: 10, cells, springs: 3 }), "basin");
  await firefox.find(dialog("Solved!"));
  await photograph("basin-won");
}

try {
  await mkdir(PICTURES, { recursive: true });
  await firefox.start();
  await playWaterPath();
  await playBasin();
  console.log(`Won both games in Firefox ${firefox.version}. Screenshots are in ${PICTURES}`);
} finally {
  await firefox.stop();
  await host.stop();
}
