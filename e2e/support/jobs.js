// Holds up the making of boards, to see what a player sees meanwhile.

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page) => Promise<void>} Each slice of work is then over before it begins. */
export const stallJobs = (page) =>
  page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 1000);
  });

/** @type {(page: Page) => Promise<boolean>} */
export const resumeJobs = (page) => page.evaluate(() => Reflect.deleteProperty(performance, "now"));
