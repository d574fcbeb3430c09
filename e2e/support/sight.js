// Changes how the page is shown, and measures what comes of it.

/** @typedef {import("@playwright/test").Page} Page */

export const DEFAULT_FONT = 16;
export const LARGE_FONT = 24;

/** @type {(page: Page) => Promise<unknown>} Waits until what has changed is drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** @type {(page: Page, size: { width: number, height: number }) => Promise<void>} */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await drawn(page);
}

/** @type {WeakMap<Page, import("@playwright/test").CDPSession>} */
const sessions = new WeakMap();

/**
 * Sets the browser's own default font size, which media queries follow too.
 * @type {(page: Page, pixels: number) => Promise<void>}
 */
export async function setFont(page, pixels) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

/** @type {(page: Page) => Promise<number>} */
export const runningAnimations = (page) =>
  page.evaluate(() => document.getAnimations().filter((one) => one.playState === "running").length);

/** @type {(page: Page, png: Buffer) => Promise<Buffer>} Red, green, blue and alpha of each pixel. */
export async function pixelsOf(page, png) {
  const decoded = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (one) => one.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    if (!canvas) throw new Error("The browser has no canvas");
    canvas.drawImage(picture, 0, 0);
    return new Uint8Array(canvas.getImageData(0, 0, picture.width, picture.height).data.buffer);
  }, png.toString("base64"));
  return Buffer.from(decoded);
}
