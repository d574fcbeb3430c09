// Finds the controls that choose a board.

import { expect } from "@playwright/test";
import { button } from "./locators.js";

/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page) => Locator} */
export const codeField = (page) => page.getByRole("textbox", { name: "Board code" });

/** @type {(page: Page, name: string) => Locator} */
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });

/**
 * Unfolds Board settings, which then stays open on later visits.
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function openBoardSettings(page) {
  const fold = button(page, "Board settings");
  if ((await fold.getAttribute("aria-expanded")) === "false") await fold.click();
  await expect(fold).toHaveAttribute("aria-expanded", "true");
}

/**
 * Pastes into Board code. The test needs the clipboard's permissions.
 * @type {(page: Page, text: string) => Promise<void>}
 */
export async function paste(page, text) {
  await codeField(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** @type {(page: Page, code: string) => Promise<void>} Waits for that Basin board. */
export async function expectBoard(page, code) {
  await expect(page).toHaveURL(`?code=${code}`);
  await expect(codeField(page)).toHaveValue(code);
  await expect(page.getByRole("gridcell").first()).toBeVisible();
}
