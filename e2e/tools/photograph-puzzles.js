// Takes the README's pictures from dist/, into docs/pictures: node e2e/tools/photograph-puzzles.js

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { launchOptions } from "../support/chromium.js";
import { deduceGauges, HARD, readGaugesBoard } from "../support/gauges-player.js";
import { cheapestRoute, layPath, readPathBoard } from "../support/path-player.js";
import { DIST, REPOSITORY } from "../support/paths.js";
import { StaticHost } from "../support/static-host.js";
import { VILLAGES } from "../support/villages.js";
import { parNetwork, readVillagesBoard } from "../support/villages-player.js";

/**
 * @typedef {object} Scene
 * @property {string} query
 * @property {(page: import("@playwright/test").Page) => Promise<string[]>} moves Short of a win.
 */

/** @type {Record<string, Scene>} */
const SCENES = {
  "water-path": {
    query: "?path=8",
    moves: async (page) => cheapestRoute(await readPathBoard(page)).slice(0, -3),
  },
  villages: {
    query: VILLAGES,
    moves: async (page) => parNetwork(await readVillagesBoard(page)).slice(1),
  },
  basin: {
    query: "?code=B0B0bgTL9",
    moves: async (page) => deduceSprings(await readBasinBoard(page)).slice(1),
  },
  gauges: {
    query: HARD,
    moves: async (page) => [...deduceGauges(await readGaugesBoard(page)).slice(4), "H4", "E3"],
  },
};

const host = await new StaticHost({ "/": DIST }).start();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({
  viewport: { width: 420, height: 800 },
  reducedMotion: "reduce",
});
for (const [name, { query, moves }] of Object.entries(SCENES)) {
  await page.goto(`${host.origin}/${query}`);
  await layPath(page, await moves(page));
  await page.mouse.move(0, 0);
  await page
    .getByRole("grid")
    .screenshot({ path: join(REPOSITORY, "docs/pictures", `${name}.png`) });
}
await browser.close();
await host.stop();
