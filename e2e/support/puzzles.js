// The four puzzles behind one shape, for the tests of what they all promise.

import { basinCode } from "./basin-codes.js";
import { deduceSprings, readBasinBoard } from "./basin-player.js";
import { deduceGauges, readGaugesBoard } from "./gauges-player.js";
import { button } from "./locators.js";
import { cell, cheapestRoute, layPath, readPathBoard } from "./path-player.js";
import { VILLAGES } from "./villages.js";
import { parNetwork, readVillagesBoard } from "./villages-player.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/**
 * @typedef {object} Puzzle
 * @property {string} shared A link to a board of size 12, or else of the puzzle's largest size.
 * @property {string} daily A link to a past day's board.
 * @property {string} result The title of the dialog that follows a win.
 * @property {(page: Page) => Promise<Locator>} allButWin Plays a board that has no move on it, and
 *   gives the cell or button whose press wins.
 */

/** @type {(page: Page, positions: string[]) => Promise<Locator>} */
async function allButLast(page, positions) {
  await layPath(page, positions.slice(0, -1));
  return cell(page, positions[positions.length - 1]);
}

/** @type {Record<string, Puzzle>} */
export const PUZZLES = {
  "Water Path": {
    shared: "?path=3",
    daily: "?screen=daily-path&date=2026-01-05",
    result: "Water delivered!",
    async allButWin(page) {
      await layPath(page, cheapestRoute(await readPathBoard(page)));
      return button(page, "Submit Path");
    },
  },

  Villages: {
    shared: VILLAGES,
    daily: "?screen=daily-villages&date=2026-01-05",
    result: "Right on par!",
    allButWin: async (page) => allButLast(page, parNetwork(await readVillagesBoard(page))),
  },

  Basin: {
    shared: `?code=${basinCode({ size: 12, springs: 4 })}`,
    daily: "?screen=daily-basin&date=2026-01-06",
    result: "Solved!",
    allButWin: async (page) => allButLast(page, deduceSprings(await readBasinBoard(page))),
  },

  Gauges: {
    shared: "?gauges=G0DBXJRJup1gA385d",
    daily: "?screen=daily-gauges&date=2026-01-05",
    result: "Solved!",
    allButWin: async (page) => allButLast(page, deduceGauges(await readGaugesBoard(page))),
  },
};
