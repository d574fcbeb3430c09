// Two tabs share one set of saves.

import { basinCode } from "../support/basin-codes.js";
import {
  deduceSprings,
  inland,
  marks,
  readBasinBoard,
  solveBasinBoard,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, expectSelected, link, title } from "../support/locators.js";
import {
  cell,
  DIRECT,
  expectFigures,
  layPath,
  startRun,
  winPathBoard,
} from "../support/path-player.js";
import { expectStatus, fileOf, importFile, solvedOn, stored } from "../support/saves.js";

const CODE = basinCode({ seed: 1 });

/** A tab that misses every change, as a frozen one does. */
async function staleTab(context, address) {
  const tab = await context.newPage();
  await tab.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await tab.goto(address);
  await expect(title(tab)).toBeVisible();
  return tab;
}

test("each catches up with the other", async ({ page, context }) => {
  await startRun(page);
  const other = await context.newPage();
  await other.goto("?screen=run");
  await layPath(other, DIRECT.slice(0, 2));
  await expectSelected(page, DIRECT.slice(0, 2));
  await cell(page, DIRECT[2]).click();
  await expectSelected(other, DIRECT.slice(0, 3));
});

test("a stale one keeps the newer level and high score", async ({ page, context }) => {
  await startRun(page);
  const stale = await staleTab(context, "?screen=run");
  // A tab in the background draws so rarely that each click takes seconds.
  await page.bringToFront();
  await winPathBoard(page);
  await answer(page, "Next Level");
  await cell(page, "A1").click();
  await expectSelected(page, ["A1"]);
  const newer = await stored(page);
  await expect.poll(() => stored(stale)).toEqual(newer);
  await expect(title(stale)).toHaveText(/^Level 1/);

  await cell(stale, "A1").click();
  await expect(title(stale)).toHaveText(/^Level 2/);
  await expectFigures(stale, "High score 140");
  expect(await stored(stale)).toEqual(newer);
});

test("a stale one adds to Basin progress", async ({ page, context }) => {
  const stale = await staleTab(context, `?code=${CODE}`);
  const [spring] = deduceSprings(await readBasinBoard(stale));
  await page.goto(`?code=${CODE}`);
  await cell(page, spring).click();
  await expect
    .poll(async () => (await stored(stale))[`wellspring:basin:${CODE}`])
    .toContain(spring);
  const found = (tab) => tab.getByRole("gridcell", { name: /spring 1/ });
  await expect(found(stale)).toHaveCount(0);
  await inland(stale).first().click({ button: "right" });
  for (const tab of [stale, page]) {
    await expect(found(tab)).toHaveAccessibleName(RegExp(`^${spring},`));
    await expect(marks(tab)).toHaveCount(1);
  }
});

test("a stale menu catches up when the player returns to it", async ({ page, context }) => {
  await context.clock.setFixedTime("2027-03-01T12:00Z");
  const menu = await staleTab(context, "./");
  await expect(link(menu, "Daily Basin")).toHaveAccessibleDescription("Not played");
  await page.bringToFront();
  await page.goto("?screen=daily-basin");
  await solveBasinBoard(page);
  await expect.poll(() => stored(menu)).toEqual(await stored(page));
  await expect(link(menu, "Daily Basin")).toHaveAccessibleDescription("Not played");
  await menu.locator(":root").dispatchEvent("visibilitychange");
  await expect(link(menu, "Daily Basin")).toHaveAccessibleDescription(/^Solved today/);
});

test("a menu follows a large import without a pass for each record", async ({ page, context }) => {
  const days = 2000;
  const dates = Array.from({ length: days }, (_, ago) =>
    new Date(Date.UTC(2027, 2, 1 - ago)).toISOString().slice(0, 10),
  );
  await context.clock.setFixedTime("2027-03-01T18:00Z");
  const menu = await context.newPage();
  await menu.goto("./");
  await expect(link(menu, "Daily Basin")).toHaveAccessibleDescription("Not played");
  await menu.evaluate(() => {
    const read = Storage.prototype.getItem;
    window.passes = 0;
    Storage.prototype.getItem = function (key) {
      if (key === "wellspring:settings") window.passes++;
      return read.call(this, key);
    };
  });
  await page.goto("?screen=settings");
  await importFile(page, fileOf(solvedOn("basin", ...dates)));
  await expectStatus(page, "Progress imported: 2,000 new");
  await expect(link(menu, "Daily Basin")).toHaveAccessibleDescription(/2,000-day streak$/);
  const passes = await menu.evaluate("passes");
  expect(passes).toBeGreaterThan(0);
  expect(passes).toBeLessThan(days / 20);
});
