// The levels that runs have reached, and practice on them.

import { expect, test } from "../support/fixtures.js";
import { answer, button, link, status, title, viaMenu } from "../support/locators.js";
import { readPathBoard, winPathBoard } from "../support/path-player.js";
import { RECORDS, seed, stored } from "../support/saves.js";

test.use({ reducedMotion: "reduce" });

const tile = (page, level) => page.getByRole("link", { name: RegExp(`^Level ${level}:`) });

test("practice has no lives, free hints, and no effect on the run or the scores", async ({
  page,
}) => {
  await seed(page, RECORDS);
  const before = await stored(page);
  await page.goto("?screen=levels");
  await expect(tile(page, 11)).toHaveAccessibleDescription("Best: 600 points, 4 drops, cheapest");
  await tile(page, 11).click();
  await expect(title(page)).toHaveText(/^Practice · Level 11/);
  await expect(page.getByText(/Lives \d of/)).toHaveCount(0);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: begin with");
  await winPathBoard(page);
  await expect(button(page, "Show Cheapest Route")).toBeVisible();
  expect(await stored(page)).toEqual({
    ...before,
    "wellspring:in-play-path": expect.any(String),
    "wellspring:settings": expect.stringContaining("persist_asked"),
    "wellspring:practice:11-7-0": expect.any(String),
  });
  await answer(page, "Next Level");
  await expect(title(page)).toHaveText(/^Practice · Level 12/);
});

test("the run's own board opens, gives nothing away, and can be won in practice", async ({
  page,
}) => {
  // An earlier run reached level 12 first, on another board.
  await seed(page, { ...RECORDS, "level:12": { format: 1, level: "12-3-0" } });
  await page.goto("?screen=levels");
  await expect(tile(page, 12)).toHaveAccessibleDescription(/^Not won yet/);
  await link(page, "Resume your run here").click();
  const board = await readPathBoard(page);
  await page.goBack();
  await link(page, "Practise this run’s level 12").click();
  expect(await readPathBoard(page)).toEqual(board);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("no free hints");
  await expect(page.getByRole("gridcell", { name: /hint/ })).toHaveCount(0);
  const { used } = await winPathBoard(page);
  await expect(page.getByRole("dialog")).toContainText("cheapest route stays hidden");
  await expect(button(page, "Show Cheapest Route")).toHaveCount(0);
  await viaMenu(page, "Levels");
  await expect(tile(page, 12)).toHaveAccessibleDescription(
    RegExp(`^Won in practice: ${used} drops`),
  );
});

test("10,000 levels come fifty to a page", async ({ page }) => {
  const levels = Array.from({ length: 10_000 }, (_, index) => [
    `level:${index + 1}`,
    { format: 1, level: `${index + 1}-0-0` },
  ]);
  const scores = { ...RECORDS.scores, best_level: levels.length };
  await seed(page, { ...Object.fromEntries(levels), scores });
  await page.goto("?screen=levels");
  await expect(page.getByRole("listitem")).toHaveCount(50);
  await link(page, "Next Page").click();
  await expect(page.getByRole("heading", { name: "51 to 100 of 10,000" })).toBeVisible();
  const find = async (level) => {
    await page.getByLabel("Find level").fill(level);
    await button(page, "Go").click();
  };
  await find("10001");
  await expect(status(page)).toHaveText("Choose a level from 1 to 10,000.");
  await find("9999");
  await expect(tile(page, "9,999")).toBeVisible();
  await expect(link(page, "Next Page")).toHaveCount(0);
});
