// Steps in the Workshop.

import { expect } from "@playwright/test";
import { button, dialog, more } from "./locators.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, gist: string | RegExp) => Promise<void>} */
export const expectVerdict = (page, gist) =>
  expect(page.locator(".facts").getByText(gist, { exact: true })).toBeVisible();

/** @type {(page: Page, name: string) => Promise<void>} A tool, or any other radio button. */
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/**
 * Opens the Workshop on a new draft.
 * @param {Page} page
 * @param {string} puzzle
 * @param {string} from "Blank", or a grade.
 * @returns {Promise<void>}
 */
export async function startDraft(page, puzzle, from = "Blank") {
  await page.goto("?screen=workshop");
  await redraft(page, puzzle, from);
}

/**
 * Starts another draft in the open Workshop.
 * @param {Page} page
 * @param {string} puzzle
 * @param {string} from "Blank", or a grade.
 * @returns {Promise<void>}
 */
export async function redraft(page, puzzle, from) {
  await more(page, "New Board");
  const start = dialog(page, "New Board");
  await start.getByRole("radio", { name: puzzle }).check();
  await button(start, from).click();
  await expect(start).toBeHidden();
  await expect(page.getByRole("grid", { name: `Draft of ${puzzle}` })).toBeVisible();
}
