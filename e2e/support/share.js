// Catches what Share hands over.

import { button, more } from "./locators.js";

/**
 * Presses Share, in a result or else behind More.
 * @param {import("@playwright/test").Page} page
 * @param {import("@playwright/test").Locator} [within]
 * @returns {Promise<string>} The text that the share sheet was given.
 */
export const shared = (page, within) =>
  handedOver(page, within ? button(within, "Share") : { click: () => more(page, "Share") });

/**
 * The same for any control that shares.
 * @param {import("@playwright/test").Page} page
 * @param {{ click: () => Promise<void> }} control
 * @returns {Promise<string>}
 */
export async function handedOver(page, control) {
  await page.evaluate(
    "window.shared = ''; navigator.share = async (it) => { window.shared = it.text }; 0",
  );
  await control.click();
  return String(
    await (await page.waitForFunction(() => Reflect.get(window, "shared"))).jsonValue(),
  );
}
