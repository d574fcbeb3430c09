// Taps, drags and pans, by finger on a phone and by mouse.

import { BASIN, openBasinOfSize, PATH } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectSelected } from "../support/locators.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";

const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each jumps from point to point, with no event in between. */
const DRAGS = {
  async mouse(page, [first, ...rest]) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  },

  async finger(page, points) {
    const browser = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of points.entries()) {
      await touch(index === 0 ? "touchStart" : "touchMove", [point]);
    }
    // The finger rests before it lifts: Chromium can swallow a tap that follows a fling.
    await page.waitForTimeout(150);
    await touch("touchEnd", []);
  },
};

/** The ends of a route, and the cells at which it turns. */
function corners(route) {
  const isStraight = (a, b) => a && b && (a[0] === b[0] || a[1] === b[1]);
  return route.filter((_, index) => !isStraight(route[index - 1], route[index + 1]));
}

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(pointer === "finger" ? PHONE : { viewport: { width: 400, height: 560 } });

    async function dragOver(page, positions) {
      await drag(page, await Promise.all(positions.map((at) => middle(cell(page, at)))));
    }

    test("a fast drag skips no cell, and does not scroll the page", async ({ page }) => {
      await page.goto(PATH);
      const route = cheapestRoute(await readPathBoard(page));
      expect(corners(route).length).toBeLessThan(route.length);
      await dragOver(page, corners(route));
      await expectSelected(page, route);
      // Backwards is up the screen, which would scroll a page that is at its top.
      const room = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      expect(room).toBeGreaterThan(0);
      await dragOver(page, corners(route).reverse());
      await expectSelected(page, ["A1"]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test("a drag goes on from the end, and retracts when it turns back", async ({ page }) => {
      await page.goto(PATH);
      const route = cheapestRoute(await readPathBoard(page));
      await dragOver(page, route.slice(0, 3));
      await dragOver(page, route.slice(2, 6));
      await expectSelected(page, route.slice(0, 6));
      await dragOver(page, [route[5], route[6], route[5], route[4]]);
      await expectSelected(page, route.slice(0, 5));
      await dragOver(page, [route[5]]);
      await expectSelected(page, route.slice(0, 6));
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Water Path is won by taps", async ({ page }) => {
    await page.goto("./");
    await button(page, "Start Game").tap();
    for (const at of cheapestRoute(await readPathBoard(page))) await cell(page, at).tap();
    await button(page, "Submit Path").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Next Level" }).tap();
    await expect(page).toHaveTitle(/Level 2/);
  });

  test("cells are at least 24 px, until the overview shows the whole board", async ({ page }) => {
    await openBasinOfSize(page, 32);
    const cells = page.locator("[role=gridcell]");
    const smallest = () =>
      cells.evaluateAll((all) =>
        Math.min(...all.flatMap((one) => [one.offsetWidth, one.offsetHeight])),
      );
    expect(await smallest()).toBeGreaterThanOrEqual(24);
    await button(page, "Overview").tap();
    await expect(button(page, "Overview")).toHaveAttribute("aria-pressed", "true");
    await page.locator(".frame").scrollIntoViewIfNeeded();
    await expect(cells.first()).toBeInViewport();
    await expect(cells.last()).toBeInViewport();
    await button(page, "Overview").tap();
    await expect.poll(smallest).toBeGreaterThanOrEqual(24);
  });

  test("pinch zoom is never disabled", async ({ page }) => {
    for (const link of [PATH, BASIN]) {
      await page.goto(link);
      await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute(
        "content",
        /user-scalable|maximum-scale/,
      );
      await cell(page, "A1").waitFor();
      const actions = await page
        .locator("*")
        .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).touchAction))]);
      for (const action of actions) expect(action).toMatch(/auto|manipulation|pinch-zoom/);
    }
  });
});
