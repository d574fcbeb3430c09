// Stats, and the timer whose times it shows.

import { readBasinBoard, solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, dialog, figure, link, more, title, viaMenu } from "../support/locators.js";
import { winPathBoard } from "../support/path-player.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: "2027-03-01T08:00Z" }));

const card = (page, name) => page.getByRole("region", { name, exact: true });
const row = (page, grade) =>
  card(page, "Basin").getByRole("row", { name: grade }).getByRole("cell");

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);

test("empty stats lead to a board, which counts once, by grade and by stars", async ({ page }) => {
  await page.goto("?screen=stats");
  await link(card(page, "Your first win starts it all"), "Daily Basin").click();
  await solveBasinBoard(page);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await expect(dialog(page, "Solved!")).not.toContainText("Time");
  await answer(page, "Close");
  await more(page, "Restart");
  await solveBasinBoard(page);
  await viaMenu(page, "Stats");
  for (const label of ["Solved", "Daily streak", "Best streak"]) {
    await expect(figure(card(page, "Basin"), label)).toHaveText("1");
  }
  await expect(row(page, "Easy")).toHaveText(["1"]);
  await expect(row(page, "Medium")).toHaveText(["0"]);
  await expect(page.getByText("3 stars: 1 board")).toBeAttached();
  await expect(page.getByText("1 star: 0 boards")).toBeAttached();
  await expect(link(card(page, "Gauges"), "Daily Gauges")).toBeVisible();

  await page.clock.fastForward(48 * 60 * 60_000);
  await expect(figure(card(page, "Basin"), "Daily streak")).toHaveText("0");
});

test("the timer counts only while the board is in view, and never in a run", async ({ page }) => {
  // Only the tens of minutes are compared, since real time passes too.
  await page.goto("?screen=settings");
  await page.getByRole("checkbox", { name: "Timer" }).check();
  await viaMenu(page, "Daily Basin");
  await readBasinBoard(page);
  await page.clock.fastForward("10:00");
  await setHidden(page, true);
  await page.clock.fastForward("40:00");
  await setHidden(page, false);
  await link(page, "Main Menu").click();
  await expect(title(page)).toHaveText("Wellspring");
  await page.clock.fastForward("40:00");
  await link(page, "Daily Basin").click();
  await readBasinBoard(page);
  await page.clock.fastForward("10:00");
  await expect(page.getByRole("timer")).toHaveText(/^2\d:\d\d$/);
  await page.reload();
  await solveBasinBoard(page);
  const time = await page.getByRole("timer").textContent();
  expect(time).toMatch(/^2\d:\d\d$/);
  await expect(dialog(page, "Solved!")).toContainText(`Time ${time}, best ${time}.`);
  await viaMenu(page, "Stats");
  await expect(row(page, "Easy")).toHaveText(["1", time, time]);

  await link(page, "Main Menu").click();
  await button(page, "Start Game").click();
  await winPathBoard(page);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await expect(dialog(page, "Water delivered!")).not.toContainText("Time");
  await viaMenu(page, "Stats");
  await expect(figure(card(page, "Water Path"), "High score")).toHaveText("140");
});
