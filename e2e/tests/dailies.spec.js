import { deduceSprings, readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { test as base, expect } from "../support/fixtures.js";
import { alert, answer, button, figure, selectedCells, title } from "../support/locators.js";
import { cell, layPath, readPathBoard, winPathBoard } from "../support/path-player.js";

const test = base.extend({
  /** Opens the menu at an instant, in a time zone, with the same saves as before. */
  visit: async ({ page, context }, use) => {
    const devtools = await context.newCDPSession(page);
    await use(async (instant, timezoneId = "UTC") => {
      await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
      await page.clock.setFixedTime(instant);
      await page.goto("./");
    });
  },
});

test.use({ reducedMotion: "reduce" });

async function readDailies(page, day) {
  await button(page, "Daily Basin").click();
  await expect(title(page)).toHaveText(`Daily Basin · ${day}`);
  const basin = await readBasinBoard(page);
  await button(page, "Main Menu").click();
  await button(page, "Daily Path").click();
  await expect(title(page)).toHaveText(`Daily Path · ${day}`);
  return { basin, path: await readPathBoard(page) };
}

async function solveDailyBasin(page) {
  await button(page, "Daily Basin").click();
  await solveBasinBoard(page);
}

async function expectStreak(page, current, best, daily = "Daily Basin") {
  await expect(figure(page, `${daily} streak`)).toHaveText(`${current}`);
  await expect(figure(page, `${daily} best streak`)).toHaveText(`${best}`);
}

test("a local date gives the same boards in every time zone", async ({ page, visit }) => {
  await visit("2027-03-01T12:00Z");
  const monday = await readDailies(page, "Mon 1 Mar 2027");
  for (const [instant, zone] of [
    ["2027-03-01T00:01+14:00", "Pacific/Kiritimati"],
    ["2027-03-01T23:59+05:45", "Asia/Kathmandu"],
    ["2027-03-01T23:59-11:00", "Pacific/Pago_Pago"],
  ]) {
    await visit(instant, zone);
    expect(await readDailies(page, "Mon 1 Mar 2027"), zone).toEqual(monday);
  }
  await visit("2027-03-01T12:00Z", "Pacific/Kiritimati");
  const tuesday = await readDailies(page, "Tue 2 Mar 2027");
  expect(tuesday.basin).not.toEqual(monday.basin);
  expect(tuesday.path).not.toEqual(monday.path);
});

for (const [hours, first, last, day] of [
  [23, "2027-03-14T00:01-05:00", "2027-03-14T23:59-04:00", "Sun 14 Mar 2027"],
  [25, "2027-11-07T00:01-04:00", "2027-11-07T23:59-05:00", "Sun 7 Nov 2027"],
]) {
  test(`a day of ${hours} hours has one pair of boards`, async ({ page, visit }) => {
    await visit(first, "America/New_York");
    const boards = await readDailies(page, day);
    await visit(last, "America/New_York");
    expect(await readDailies(page, day)).toEqual(boards);
  });
}

test("Daily Basin is easy on Monday and hard at the weekend", async ({ page, visit }) => {
  for (const [instant, grade] of [
    ["2027-03-01T12:00Z", /^Easy$/],
    ["2027-03-06T12:00Z", /^Hard$/],
  ]) {
    await visit(instant);
    await button(page, "Daily Basin").click();
    await expect(page.getByText(grade)).toBeVisible();
  }
});

test("midnight takes away neither the board in progress nor its streak", async ({
  page,
  visit,
}) => {
  await visit("2027-03-01T23:58Z");
  await button(page, "Daily Basin").click();
  await cell(page, deduceSprings(await readBasinBoard(page))[0]).click();
  await page.clock.setFixedTime("2027-03-02T00:05Z");
  await page.reload();
  await expect(title(page)).toHaveText("Daily Basin · Mon 1 Mar 2027");
  await expect(selectedCells(page)).toHaveCount(1);
  await solveBasinBoard(page);
  await expectStreak(page, 1, 1);

  await answer(page, "See the Board");
  await button(page, "Main Menu").click();
  await solveDailyBasin(page);
  await expectStreak(page, 2, 2);
});

test("Daily Path has no lives, and its win is ticked on the menu", async ({ page, visit }) => {
  await visit("2027-03-01T12:00Z");
  await button(page, "Daily Path").click();
  await layPath(page, ["A1"]);
  await button(page, "Reset Path").click();
  await expect(page.getByText(/^Lives/)).toHaveCount(0);
  const { used } = await winPathBoard(page);
  await answer(page, "Past Days");
  await expect(button(page, `Path, Mon 1 Mar 2027, ${used} drops`)).toBeVisible();
  await button(page, "Main Menu").click();
  await expect(button(page, "Daily Path")).toHaveAccessibleDescription("Solved today");
  await button(page, "Stats").click();
  await expectStreak(page, 1, 1, "Daily Path");
});

test("a past day has the board it had, and adds nothing to a streak", async ({ page, visit }) => {
  await visit("2027-03-01T12:00Z");
  const { basin } = await readDailies(page, "Mon 1 Mar 2027");
  await visit("2027-03-10T12:00Z");
  await button(page, "Past Days").click();
  await button(page, "Earlier").click();
  await button(page, "Basin, Mon 1 Mar 2027").click();
  expect(await readBasinBoard(page)).toEqual(basin);
  await solveBasinBoard(page);
  await expectStreak(page, 0, 0);

  await page.goto("./?screen=calendar");
  await page.getByLabel("Go to date").fill("2027-03-01");
  await expect(button(page, "Basin, Mon 1 Mar 2027, 3 of 3 stars")).toBeVisible();
});

test("a day still to come is not given out", async ({ page, visit }) => {
  await visit("2027-03-01T12:00Z");
  await page.goto("./?screen=daily-basin&date=2027-03-05");
  await expect(alert(page, "The boards of Fri 5 Mar 2027 are not out yet.")).toBeVisible();
  await expect(title(page)).toHaveText("Past Days");
});

test("a streak grows daily, ignores a replay and ends at a missed day", async ({ page, visit }) => {
  await visit("2027-03-01T12:00Z");
  await solveDailyBasin(page);
  await visit("2027-03-02T12:00Z");
  await solveDailyBasin(page);
  await expectStreak(page, 2, 2);

  await answer(page, "See the Board");
  await button(page, "Restart").click();
  await solveBasinBoard(page);
  await expectStreak(page, 2, 2);

  await visit("2027-03-04T12:00Z");
  await button(page, "Stats").click();
  await expectStreak(page, 0, 2);
});

test("crossing the date line neither breaks nor inflates a streak", async ({ page, visit }) => {
  await visit("2027-03-01T22:00-08:00", "America/Los_Angeles");
  await solveDailyBasin(page);
  // The flight west lands two dates later.
  await visit("2027-03-03T08:00+13:00", "Pacific/Auckland");
  await solveDailyBasin(page);
  await expectStreak(page, 2, 2);
  // The flight back lives through the same date again.
  await visit("2027-03-03T12:00-08:00", "America/Los_Angeles");
  await expect(button(page, "Daily Basin")).toHaveAccessibleDescription("Solved today");
  await button(page, "Stats").click();
  await expectStreak(page, 2, 2);
});
