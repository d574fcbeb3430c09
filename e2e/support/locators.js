// Finds the parts that every screen has, by role and exact name.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {import("@playwright/test").Page} Page */

/** @type {(within: Page | Locator, name: string) => Locator} */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** @type {(within: Page | Locator, name: string) => Locator} */
export const link = (within, name) => within.getByRole("link", { name, exact: true });

/** @type {(page: Page, name: string) => Locator} */
export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

/** @type {(page: Page) => Locator} */
export const title = (page) => page.getByRole("heading", { level: 1 });

/** @type {(page: Page) => Locator} */
export const status = (page) => page.getByRole("status");

/** @type {(page: Page, text: string) => Locator} */
export const alert = (page, text) => page.getByRole("alert").filter({ hasText: text });

/**
 * The cells of the path in Water Path, and the locked springs in Basin.
 * @type {(page: Page) => Locator}
 */
export const selectedCells = (page) => page.getByRole("gridcell", { selected: true });

/** @type {(page: Page) => Locator} */
export const focusedCell = (page) => page.locator("[role=gridcell]:focus");

/** @type {(cells: Locator) => Promise<(string | undefined)[]>} Sorted. */
export const positionsOf = (cells) =>
  cells.evaluateAll((all) => all.map((one) => one.ariaLabel?.split(",")[0]).sort());

/**
 * Waits until exactly these cells are selected.
 * @param {Page} page
 * @param {string[]} positions
 * @returns {Promise<void>}
 */
export async function expectSelected(page, positions) {
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  await expect.poll(() => positionsOf(selectedCells(page))).toEqual([...positions].sort());
}

/** @type {(page: Page) => Locator} */
export const dashboard = (page) => page.getByRole("region", { name: "Dashboard" });

/**
 * The number after `label` in a list of figures.
 * @type {(within: Page | Locator, label: string) => Locator}
 */
export const figure = (within, label) =>
  within
    .getByRole("listitem")
    .filter({ hasText: new RegExp(`^${label} \\d`) })
    .getByText(/^\d+$/);

/**
 * Goes by way of the menu to one of its links, with no new page load.
 * @type {(page: Page, name: string) => Promise<void>}
 */
export async function viaMenu(page, name) {
  await clickSoon(page, link(page, "Main Menu"));
  await clickSoon(page, link(page, name));
}

/**
 * Waits until the page takes presses again, after a dialog or a screen has come or gone.
 * @type {(page: Page) => Promise<void>}
 */
export const settled = (page) =>
  // Playwright's own waiting looks again only every half second.
  page.locator(".shield").evaluate(async (shield) => {
    while (!shield.hasAttribute("hidden")) {
      await new Promise((done) => new MutationObserver(done).observe(shield, { attributes: true }));
    }
  });

/**
 * Presses a button or link of the open dialog by keyboard.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function answer(page, name) {
  const open = page.getByRole("dialog");
  const control = button(open, name).or(link(open, name));
  await control.waitFor();
  await settled(page);
  await control.press("Enter");
}

/**
 * Presses one of the buttons that a game folds away.
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function more(page, name) {
  await clickSoon(page, button(page, "More"));
  await clickSoon(page, button(dialog(page, "More"), name));
}

/**
 * Clicks as soon as the page takes presses.
 * @type {(page: Page, target: Locator) => Promise<void>}
 */
export async function clickSoon(page, target) {
  await target.waitFor();
  await settled(page);
  await target.click();
}
