// Steps that tours share.

import { expect } from "@playwright/test";
import { button, dialog } from "./locators.js";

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
 * @type {(page: Page, check: Check) => Promise<void>}
 */
export async function visitHelp(page, check) {
  await button(page, "How to Play").click();
  await visitDialog(page, "How to Play", check);
  await visitMore(page, check);
}

/** @type {(page: Page, check: Check) => Promise<void>} */
export async function visitMore(page, check) {
  await button(page, "More").click();
  await expect(dialog(page, "More")).toBeVisible();
  await check('the dialog "More"');
  await button(dialog(page, "More"), "Keys").click();
  await visitDialog(page, "Keys", check);
}
