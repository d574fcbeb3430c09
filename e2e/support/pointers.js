// Drags by mouse and by finger.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ x: number, y: number, id?: number }} Point */

export const PHONE = { viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true };

/** @type {(locator: import("@playwright/test").Locator) => Promise<Point>} */
export async function middle(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not visible.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Touches the screen, moves and lifts.
 * @param {Page} page
 * @param {Point[][]} moments Where every finger is, moment by moment.
 * @returns {Promise<void>}
 */
export async function fingers(page, moments) {
  const browser = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of moments.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // The fingers rest before they lift: Chromium can swallow a tap that follows a fling.
  await page.waitForTimeout(150);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * Each jumps from point to point, with no event in between.
 * @type {Record<string, (page: Page, points: Point[]) => Promise<void>>}
 */
export const DRAGS = {
  async mouse(page, [first, ...rest]) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  },

  finger: (page, points) =>
    fingers(
      page,
      points.map((point) => [point]),
    ),
};
