// A control can vanish while it has focus, long after its last press or with none at all.

import { openBasinOfSize, tabTo } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { button, focusedCell, link, title } from "../support/locators.js";
import { RECORDS, seed } from "../support/saves.js";

test("focus reaches the board when a wider window takes Overview away", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openBasinOfSize(page, 16);
  await button(page, "Overview").focus();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(button(page, "Overview")).toHaveCount(0);
  await expect(focusedCell(page)).toBeVisible();
});

test("focus reaches the heading when another tab ends the run", async ({ page, context }) => {
  await seed(page, { "run:7": RECORDS["run:7"] });
  await page.goto("./");
  await tabTo(page, link(page, "Resume Game"));
  const other = await context.newPage();
  await other.goto("?screen=run&dev=1");
  await button(other, "Clear Save").click();
  await expect(link(page, "Resume Game")).toHaveCount(0);
  await other.close();
  await expect(title(page)).toBeFocused();
});

test("on arrival focus is left to the browser", async ({ page }) => {
  await page.clock.install();
  await seed(page, { "run:7": RECORDS["run:7"] });
  await page.goto("./");
  await expect(link(page, "Resume Game")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(page.locator(":focus")).toHaveCount(0);
});
