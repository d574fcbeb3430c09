// The screens of Villages, and moves on them.

import { expect } from "@playwright/test";
import { dialog } from "./locators.js";
import { cell } from "./path-player.js";
import { parNetwork, readVillagesBoard } from "./villages-player.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A hard board of 10 × 10, with five villages and a par of 14. */
export const VILLAGES = "?villages=V0AgAAAAc1161";

/** @type {(number: number) => string} */
export const lesson = (number) => `?screen=villages-lesson&lesson=${number}`;

/** On lesson 8, each village's own cheapest route. Together they are one drop over par. */
export const OWN_ROUTES = "B5 A5 A4 A3 A2 A1 E7 F7 G7 G6 G5".split(" ");

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const parResult = (page) => dialog(page, "Right on par!");

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const dugCells = (page) => page.getByRole("gridcell", { name: /, dug, / });

/**
 * Digs or fills each cell by a click.
 * @type {(page: Page, positions: string[]) => Promise<void>}
 */
export async function toggle(page, positions) {
  for (const position of positions) await cell(page, position).click();
}

/**
 * Digs a par network on an empty board. The result is left open.
 * @type {(page: Page) => Promise<void>}
 */
export async function reachPar(page) {
  await toggle(page, parNetwork(await readVillagesBoard(page)));
  await expect(parResult(page)).toBeVisible();
}
