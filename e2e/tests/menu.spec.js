// The main menu, for a newcomer and for a regular.

import { expect, test } from "../support/fixtures.js";
import { button, link } from "../support/locators.js";
import { winPathBoard } from "../support/path-player.js";
import { RECORDS, seed, solvedOn } from "../support/saves.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("a newcomer sees today's puzzles, then the games, and where to start", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Today",
    "Water Path",
    "Basin",
    "How to Play",
    "Important Rules",
  ]);
  await expect(region(page, "Today").getByRole("listitem")).toHaveText(
    ["Path", "Villages", "Basin", "Gauges"].map((name) => RegExp(`^Daily ${name}\\s*Not played$`)),
  );
  for (const box of ["How to Play", "Important Rules"]) {
    const games = region(page, box).getByRole("heading", { level: 3 });
    await expect(games).toHaveText(["Water Path", "Basin", "Gauges"]);
  }
  await expect(page.getByText("696 million people lack basic access to clean water")).toBeVisible();
  await expect(link(page, "Visit charitywater.org")).toBeVisible();
  await expect(link(page, "Resume Game")).toHaveCount(0);
  for (const [width, height] of [
    [1280, 720],
    [360, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText("New here?")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Start Game")).toBeInViewport({ ratio: 1 });
  }
});

test("a regular sees their run, high score and day, which turns at midnight", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T23:50Z");
  await seed(page, { ...RECORDS, ...solvedOn("path", "2027-02-28") });
  await page.goto("./");
  await expect(region(page, "Water Path")).toContainText("Your run: level 12, 4,110 points");
  await expect(region(page, "Water Path")).toContainText("High score 4,110");
  await expect(link(page, "Learn Basin")).toHaveAttribute("href", /lesson=3$/);
  const daily = link(page, "Daily Path");
  await expect(daily).toHaveAccessibleDescription("Not played 1-day streak");
  await daily.click();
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
