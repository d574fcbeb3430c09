// A control can vanish while it has focus, long after its last press or with none at all.

import { openBasinOfSize, press, tabTo } from "../support/access.js";
import { readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, focusedCell, title } from "../support/locators.js";
import { RECORDS, seed } from "../support/saves.js";

test.use({ reducedMotion: "reduce" });

async function solveAndFocusNextBoard(page) {
  await solveBasinBoard(page);
  await answer(page, "See the Board");
  await tabTo(page, button(page, "Next Board"));
}

test("focus reaches the next board, however long that takes to find", async ({ page }) => {
  await page.goto("?code=B0B0bgTL9");
  await solveAndFocusNextBoard(page);
  // With this clock each slice of the search is over before it begins.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 1000);
  });
  await press(page, "Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(button(page, "Next Board")).toBeFocused();
  await page.evaluate(() => delete performance.now);
  await expect(button(page, "Next Board")).toHaveCount(0);
  await expect(focusedCell(page)).toBeVisible();
});

test("focus reaches the board when Back takes Next Board away", async ({ page }) => {
  await page.goto("?code=LhCb6dAoG");
  await readBasinBoard(page);
  await page.getByRole("textbox", { name: "Board code" }).fill("B0B0bgTL9");
  await press(page, "Enter");
  await expect(page).toHaveURL("?code=B0B0bgTL9");
  await solveAndFocusNextBoard(page);
  await page.goBack();
  await expect(button(page, "Next Board")).toHaveCount(0);
  await expect(focusedCell(page)).toBeVisible();
});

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
  await tabTo(page, button(page, "Resume Game"));
  const other = await context.newPage();
  await other.goto("?screen=run&dev=1");
  await button(other, "Clear Save").click();
  await expect(button(page, "Resume Game")).toHaveCount(0);
  await other.close();
  await expect(title(page)).toBeFocused();
});

test("on arrival focus is left to the browser", async ({ page }) => {
  await page.clock.install();
  await seed(page, { "run:7": RECORDS["run:7"] });
  await page.goto("./");
  await expect(button(page, "Resume Game")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(page.locator(":focus")).toHaveCount(0);
});
