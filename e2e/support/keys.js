// Keys that a plain press cannot stand for.

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, key: string, times: number) => Promise<void>} Lets a key repeat. */
export async function hold(page, key, times) {
  for (let time = 0; time < times; time++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** @type {(page: Page, event: KeyboardEventInit) => Promise<void>} A key of another layout. */
export const type = (page, event) =>
  page.locator(":focus").dispatchEvent("keydown", { bubbles: true, cancelable: true, ...event });
