// Taps and drags, by finger on a phone and by mouse.

import { BASIN, PATH } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { button, expectSelected } from "../support/locators.js";
import { cell, cheapestRoute, readPathBoard } from "../support/path-player.js";
import { DRAGS, middle, PHONE } from "../support/pointers.js";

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
