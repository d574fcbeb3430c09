// Which boards a date has, and how streaks count them.

import { deduceSprings, readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { test as base, expect } from "../support/fixtures.js";
import { alert, answer, dialog, link, more, title, viaMenu } from "../support/locators.js";
import { cell, readPathBoard } from "../support/path-player.js";
import { seed, solvedOn } from "../support/saves.js";

const test = base.extend({
  /** Opens a screen at an instant, in a time zone, with the same saves as before. */
  visit: async ({ page, context }, use) => {
    const devtools = await context.newCDPSession(page);
    await use(async (query, instant, timezoneId = "UTC") => {
      await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
      await page.clock.setFixedTime(instant);
      await page.goto(`./${query}`);
    });
  },
});

test.use({ reducedMotion: "reduce" });

const BASIN = "?screen=daily-basin";
const WEEKEND = solvedOn("basin", "2027-02-26", "2027-02-27", "2027-02-28");
const result = (page) => dialog(page, "Solved!");

/** Starts on Daily Basin. */
async function readDailies(page, day) {
  await expect(title(page)).toHaveText(RegExp(`^Daily Basin · \\w+,? ${day}$`));
  const basin = await readBasinBoard(page);
  await viaMenu(page, "Daily Path");
  await expect(title(page)).toHaveText(RegExp(`^Daily Path · \\w+,? ${day}$`));
  return { basin, path: await readPathBoard(page) };
}

async function solveForStreak(page, streak) {
  await solveBasinBoard(page);
  await expect(result(page)).toContainText(streak);
}

test("a local date gives the same boards in every time zone", async ({ page, visit }) => {
  await visit(BASIN, "2027-03-01T12:00Z");
  await expect(page.getByText("Easy", { exact: true })).toBeVisible();
  const monday = await readDailies(page, "1 Mar 2027");
  for (const [instant, zone] of [
    ["2027-03-01T00:01+14:00", "Pacific/Kiritimati"],
    ["2027-03-01T23:59+05:45", "Asia/Kathmandu"],
    ["2027-03-01T23:59-11:00", "Pacific/Pago_Pago"],
  ]) {
    await visit(BASIN, instant, zone);
    expect(await readDailies(page, "1 Mar 2027"), zone).toEqual(monday);
  }
  await visit(BASIN, "2027-03-01T12:00Z", "Pacific/Kiritimati");
  const tuesday = await readDailies(page, "2 Mar 2027");
  expect(tuesday.basin).not.toEqual(monday.basin);
  expect(tuesday.path).not.toEqual(monday.path);
});

test("a Sunday of 23 or 25 hours is one date, with a hard board", async ({ page, visit }) => {
  for (const instant of [
    "2027-03-14T00:01-05:00",
    "2027-03-14T23:59-04:00",
    "2027-11-07T00:01-04:00",
    "2027-11-07T23:59-05:00",
  ]) {
    await visit(BASIN, instant, "America/New_York");
    await expect(page).toHaveURL(`${BASIN}&date=${instant.slice(0, 10)}`);
  }
  await expect(page.getByText("Hard", { exact: true })).toBeVisible();
});

test("a day still to come is not given out", async ({ page, visit }) => {
  await visit(`${BASIN}&date=2027-03-05`, "2027-03-01T12:00Z");
  await expect(alert(page, "5 Mar 2027 are not out yet.")).toBeVisible();
  await expect(title(page)).toHaveText("Past Days");
});

test("midnight takes away neither the board in progress nor its streak", async ({
  page,
  visit,
}) => {
  await seed(page, WEEKEND);
  await visit(BASIN, "2027-03-01T23:55Z");
  const board = await readBasinBoard(page);
  await expect(link(page, "Today’s board")).toHaveCount(0);
  await page.clock.setFixedTime("2027-03-02T00:03Z");
  await page.clock.fastForward("01:00");
  await expect(link(page, "Today’s board")).toBeVisible();
  await page.reload();
  expect(await readBasinBoard(page)).toEqual(board);
  await solveForStreak(page, "Streak: 4 days, best 4.");

  await link(page, "Today’s board").click();
  await expect(title(page)).toContainText("2 Mar 2027");
  await solveForStreak(page, "Streak: 5 days, best 5.");
});

test("a board that is finished after noon the next day is late", async ({ page, visit }) => {
  await seed(page, WEEKEND);
  await visit(BASIN, "2027-03-01T23:55Z");
  await cell(page, deduceSprings(await readBasinBoard(page))[0]).click();
  await page.clock.setFixedTime("2027-03-02T12:01Z");
  await solveForStreak(page, "Solved late, so it is not part of a streak.");
  await link(page, "Today’s board").click();
  await expect(title(page)).toContainText("2 Mar 2027");
  await solveForStreak(page, "Streak: 1 day, best 3.");
});

test("tomorrow's board takes nothing, and a replay adds nothing", async ({ page, visit }) => {
  await seed(page, WEEKEND);
  await visit(`${BASIN}&date=2027-03-02`, "2027-03-01T12:00Z");
  await solveForStreak(page, "Streak: 3 days, best 3.");
  await viaMenu(page, "Daily Basin");
  await solveForStreak(page, "Streak: 5 days, best 5.");
  await answer(page, "Close");
  await more(page, "Restart");
  await solveForStreak(page, "Streak: 5 days, best 5.");

  // The result follows the date too.
  await page.clock.setFixedTime("2027-03-04T12:00Z");
  await page.clock.fastForward("01:00");
  await expect(result(page)).toContainText("Streak: 0 days, best 5.");
});

test("crossing the date line neither breaks nor inflates a streak", async ({ page, visit }) => {
  await visit(BASIN, "2027-03-01T22:00-08:00", "America/Los_Angeles");
  await solveForStreak(page, "Streak: 1 day");
  // The flight west lands two dates later.
  await visit(BASIN, "2027-03-03T08:00+13:00", "Pacific/Auckland");
  await solveForStreak(page, "Streak: 2 days");
  // The flight back lives through the same date again.
  await visit("", "2027-03-03T12:00-08:00", "America/Los_Angeles");
  await expect(link(page, "Daily Basin")).toHaveAccessibleDescription(
    /^Solved today.* 2-day streak$/,
  );
});
