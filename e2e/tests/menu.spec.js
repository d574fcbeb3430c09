// The main menu, for a newcomer and for a regular.

import { expect, test } from "../support/fixtures.js";
import { alert, answer, button, link, title } from "../support/locators.js";
import { cell, winPathBoard } from "../support/path-player.js";
import { RECORDS, seed, solvedOn } from "../support/saves.js";
import { shared } from "../support/share.js";
import { reachPar, VILLAGES } from "../support/villages.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });

const NAMES = ["Water Path", "Villages", "Basin", "Gauges"];
const region = (page, name) => page.getByRole("region", { name, exact: true });
const suggestion = (page) => region(page, "Today").getByRole("link").nth(1);

test("a newcomer sees four equal cards and one suggestion, which then follows them", async ({
  page,
}) => {
  await page.goto("./");
  await expect(button(page, "Start Game")).toBeEnabled();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Today",
    ...NAMES,
    "How to Play",
    "Important Rules",
  ]);
  for (const name of NAMES) {
    const ways = region(page, name).getByRole("link");
    await expect(ways).toHaveText([name, /^Daily /, "Learn", "Easy", "Medium", "Hard"]);
  }
  await expect(link(page, "Learn Gauges")).toHaveAttribute("href", "?screen=atlas");
  for (const box of ["How to Play", "Important Rules"]) {
    await page.getByRole("heading", { name: box }).click();
  }
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([...NAMES, ...NAMES]);
  await expect(page.getByText("696 million people lack basic access to clean water")).toBeVisible();
  await expect(link(page, "Visit charitywater.org")).toBeVisible();
  await expect(link(page, "Resume Game")).toHaveCount(0);
  for (const [width, height] of [
    [1280, 720],
    [360, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.getByText("New here?")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Start Game")).toBeInViewport({ ratio: 1 });
  }

  await suggestion(page).click();
  await expect(title(page)).toHaveText("Villages · Lesson 1 of 8");
  await reachPar(page);
  await link(page, "Main Menu").click();
  await expect(suggestion(page)).toHaveText("Keep learning Villages, lesson 2");

  await link(region(page, "Villages"), "Easy").click();
  await page
    .getByRole("gridcell", { name: /ground/ })
    .first()
    .click();
  const board = page.url();
  await link(page, "Main Menu").click();
  await link(page, "Resume Villages").click();
  await expect(page).toHaveURL(board);
});

test("a regular sees their run, high score and day, which turns at midnight", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T23:50Z");
  await seed(page, { ...RECORDS, ...solvedOn("path", "2027-02-28") });
  await page.goto("./");
  await expect(region(page, "Water Path run")).toContainText("Your run: level 12, 4,110 points");
  await expect(region(page, "Water Path run")).toContainText("High score 4,110");
  await expect(link(page, "Learn Basin")).toHaveAttribute("href", /lesson=3$/);
  const daily = link(page, "Daily Path");
  await expect(daily).toHaveAccessibleDescription("Not played 1-day streak");
  await daily.click();
  await cell(page, "A1").waitFor();
  await link(page, "Main Menu").click();
  await expect(daily).toHaveAccessibleDescription("In progress 1-day streak");
  await daily.click();
  const { used } = await winPathBoard(page);
  await expect(link(page, "Next: today’s Daily Villages")).toBeVisible();
  await link(page, "Main Menu").click();
  await expect(daily).toHaveAccessibleDescription(`Solved today ${used} drops 2-day streak`);

  await page.clock.setFixedTime("2027-03-02T00:01Z");
  await page.clock.fastForward("01:00");
  await expect(daily).toHaveAccessibleDescription("Not played 2-day streak");
  await expect(region(page, "Today")).toContainText("2 Mar");
});

test("the last of today's boards leads to one card that sums up the day", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T18:48Z");
  const [solved] = Object.values(solvedOn("basin", "2027-03-01"));
  const day = (stars) => ({ ...solved, solve: { finished: solved.finished, stars } });
  await seed(page, {
    ...solvedOn("basin", "2027-02-28", "2027-03-01"),
    "daily-villages:2027-03-01": day(2),
    "daily-gauges:2027-03-01": day(3),
  });
  await page.goto("?screen=daily-path");
  const { used } = await winPathBoard(page);
  await answer(page, "That was today’s last. See your day");
  const today = region(page, "Today");
  await expect(today).toContainText("New boards in 5 h 12 min");
  await expect(today.getByRole("listitem")).toContainText([
    `${used} drops 1-day streak`,
    "2 of 3 stars 1-day streak",
    "3 of 3 stars 2-day streak",
    "3 of 3 stars 1-day streak",
  ]);
  expect((await shared(page, today)).split("\n")).toEqual([
    expect.stringMatching(/^Wellspring · Mon,? 1 Mar 2027$/),
    `Water Path · ${used} drops · 1-day streak`,
    "Villages · ★★☆ · 1-day streak",
    "Basin · ★★★ · 2-day streak",
    "Gauges · ★★★ · 1-day streak",
    page.url(),
  ]);
});

test("Code or link acts on Enter or a paste, and names what is wrong", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  const field = page.getByRole("textbox", { name: "Code or link" });
  await field.fill("B0B0bgTL");
  await field.press("Enter");
  await expect(alert(page, "this one has 8")).toBeVisible();
  await field.press("9");
  await expect(alert(page, "this one has 8")).toHaveCount(0);
  await expect(title(page)).toHaveText("Wellspring");
  await field.press("Enter");
  await expect(page).toHaveURL("?code=B0B0bgTL9");

  await page.goBack();
  const message = `Can you beat me?\nhttps://example.org/${VILLAGES} 🙂`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await field.press("ControlOrMeta+v");
  await expect(page).toHaveURL(VILLAGES);
});
