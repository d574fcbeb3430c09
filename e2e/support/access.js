// What the accessibility specs share: ways of using keys, and boards to use them on.

import { expect } from "@playwright/test";
import { readBasinBoard } from "./basin-player.js";
import { focusedCell } from "./locators.js";
import { openBoardSettings, slider } from "./panel.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** A Basin board of two springs with one answer, and a Water Path board with canals. */
export const BASIN = "?screen=daily-basin&date=2026-01-06";
export const PATH = "?path=3";

/**
 * The arrow keys that lead from one cell to another.
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
export function arrows(from, to) {
  const across = to.charCodeAt(0) - from.charCodeAt(0);
  const down = Number(to.slice(1)) - Number(from.slice(1));
  return [
    ...Array(Math.abs(across)).fill(across > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
  ];
}

/** @type {(route: string[]) => string[]} The arrow key of each step. */
export const steps = (route) => route.slice(1).flatMap((to, index) => arrows(route[index], to));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page) => Promise<string>} The accessible name of the focused cell. */
export async function focusedName(page) {
  return (await focusedCell(page).getAttribute("aria-label")) ?? "";
}

/** @type {(page: Page, position: string) => Promise<void>} Moves there by arrow keys. */
export async function walkTo(page, position) {
  const [from] = (await focusedName(page)).split(",");
  await press(page, ...arrows(from, position));
}

/** @type {(page: Page, target: Locator) => Promise<void>} */
export async function tabTo(page, target) {
  await target.first().waitFor();
  const focused = target.and(page.locator(":focus"));
  for (let presses = 0; presses < 60 && !(await focused.count()); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(focused).toHaveCount(1);
}

/** @type {(page: Page, size: number) => Promise<void>} Opens Basin at that size. */
export async function openBasinOfSize(page, size) {
  await page.goto("?screen=basin");
  await readBasinBoard(page);
  await openBoardSettings(page);
  await slider(page, "Size").fill(String(size));
  await expect(page.getByRole("gridcell")).toHaveCount(size * size);
  await readBasinBoard(page);
}
