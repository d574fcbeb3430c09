// Steps that tours share.

import { expect } from "@playwright/test";
import { button, dialog, more } from "./locators.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./tours.js").Check} Check */

/**
 * Checks the dialog that is opening, and closes it.
 * @type {(page: Page, name: string, check: Check) => Promise<void>}
 */
export async function visitDialog(page, name, check) {
  await expect(dialog(page, name)).toBeVisible();
  await check(`the dialog "${name}"`);
  await page.keyboard.press("Escape");
}

/**
 * Checks the dialogs that every game has.
 * @param {Page} page
 * @param {{ opener?: string, title: string }} rules
 * @param {Check} check
 * @returns {Promise<void>}
 */
export async function visitHelp(page, { opener = "Rules", title }, check) {
  await button(page, "More").click();
  await expect(dialog(page, "More")).toBeVisible();
  await check('the dialog "More"');
  await button(dialog(page, "More"), opener).click();
  await visitDialog(page, title, check);
  await more(page, "Keys");
  await visitDialog(page, "Keys", check);
}
