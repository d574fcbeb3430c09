// The calendar of daily boards.

import { press } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, dialog, status, title } from "../support/locators.js";
import { layPath, winPathBoard } from "../support/path-player.js";
import { seed, solvedOn } from "../support/saves.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2027-03-10T12:00Z"));

const day = (page, date) => page.getByRole("gridcell", { name: RegExp(` ${date}`) });
const board = (page, daily, date) =>
  page.getByRole("link", { name: RegExp(`^${daily}, .* ${date}$`) });

test("a month shows each result, tells late ones apart, and keeps its place", async ({ page }) => {
  await seed(page, solvedOn("basin", "2027-02-01"));
  await page.goto("?screen=calendar");
  await expect(day(page, "10 Mar 2027")).toHaveAttribute("aria-current", "date");
  await expect(day(page, "11 Mar 2027")).toBeDisabled();
  await button(page, "Earlier").click();
  await day(page, "1 Feb 2027").click();
  await expect(board(page, "Daily Basin", "1 Feb 2027")).toHaveAccessibleDescription(
    /3 of 3 stars/,
  );

  await board(page, "Daily Path", "1 Feb 2027").click();
  await layPath(page, ["A1"]);
  await page.goBack();
  await expect(page.getByRole("grid", { name: "February 2027" })).toBeVisible();
  await expect(board(page, "Daily Path", "1 Feb 2027")).toHaveAccessibleDescription("Not solved");
  await page.goForward();
  await expect(title(page)).toHaveText(/^Daily Path · .* 1 Feb 2027$/);
  await button(page, "Reset Path").click();
  await expect(page.getByText(/^Lives/)).toHaveCount(0);
  const { used } = await winPathBoard(page);
  await expect(dialog(page, "Water delivered!")).toContainText("Solved late");
  await answer(page, "Past Days");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(
    RegExp(
      ` 1 Feb 2027. Daily Path: Solved late, ${used} drops. Daily Basin: Solved, 3 of 3 stars.$`,
    ),
  );
});

test("keys and the date field lead to any day but one to come", async ({ page }) => {
  await page.goto("?screen=calendar");
  await day(page, "10 Mar 2027").focus();
  for (const [key, date] of [
    ["ArrowDown", "10 Mar 2027"],
    ["ArrowUp", "3 Mar 2027"],
    ["Home", "1 Mar 2027"],
    ["ArrowLeft", "28 Feb 2027"],
    ["Shift+PageUp", "28 Feb 2026"],
  ]) {
    await press(page, key);
    await expect(day(page, date)).toBeFocused();
  }
  await expect(page).toHaveURL("?screen=calendar&date=2026-02-28");
  await press(page, "Tab");
  await expect(board(page, "Daily Path", "28 Feb 2026")).toBeFocused();

  await page.getByLabel("Go to date").fill("2027-03-11");
  await expect(status(page)).toContainText("11 Mar 2027 are not out yet.");
  await page.getByLabel("Go to date").fill("2027-03-02");
  await expect(page.getByRole("grid", { name: "March 2027" })).toBeVisible();
  await expect(board(page, "Daily Gauges", "2 Mar 2027")).toHaveAttribute(
    "href",
    /date=2027-03-02$/,
  );
  await expect(button(page, "Later")).toBeDisabled();

  await page.clock.setFixedTime("2027-03-11T00:01Z");
  await page.clock.fastForward("01:00");
  await expect(day(page, "11 Mar 2027")).toBeEnabled();
});
