import { expect, test } from "../support/fixtures.js";
import { solveGaugesBoard } from "../support/gauges-player.js";
import { answer, button, dialog, link, title } from "../support/locators.js";
import { PHONE } from "../support/pointers.js";
import { goOffline, visitAndStore } from "./site.js";

const ISLANDS =
  "hawaii sri-lanka madagascar sicily sardinia hokkaido iceland ireland borneo viti-levu tasmania hainan";

test.use({ reducedMotion: "reduce" });

test.describe("on a small phone", () => {
  test.use({ viewport: PHONE.viewport });

  test("each board is in view with its caption", async ({ page }) => {
    await page.goto("?screen=atlas");
    await link(page, "Start on Hawaiʻi").click();
    for (const island of ISLANDS.split(" ")) {
      for (const place of [1, 2, 3]) {
        await page.evaluate((query) => {
          history.pushState(null, "", query);
          dispatchEvent(new PopStateEvent("popstate"));
        }, `?atlas=${island}-${place}`);
        await expect(title(page)).toContainText(`${place} of 3`);
        const land = page.getByRole("gridcell", { name: /height/ });
        for (const end of [land.first(), land.last()]) {
          await expect(end).toBeInViewport({ ratio: 0.99 });
        }
        await expect(button(page, "Hint")).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});

test("the way on leads to the next island, and from the last to Daily Gauges", async ({ page }) => {
  for (const [stop, way, next] of [
    ["hawaii-3", "On to Sri Lanka", "Sri Lanka · 1 of 3"],
    ["hainan-3", "Daily Gauges", "Daily Gauges"],
  ]) {
    await page.goto(`?atlas=${stop}`);
    await solveGaugesBoard(page);
    await link(dialog(page, "Solved!"), way).click();
    await expect(title(page)).toContainText(next);
  }
});

test("an island fills with its rivers, and the next board is suggested", async ({ page }) => {
  await page.goto("?atlas=Sicily-1");
  await solveGaugesBoard(page);
  await expect(page.getByRole("img", { name: /^Map of Sicily.*rivers/ })).toBeVisible();
  await answer(page, "Close");
  await link(page, "All Islands").click();
  await expect(link(page, "Sicily, board 1, 3 of 3 stars")).toBeVisible();
  await expect(link(page, "Next: Sicily · 2 of 3")).toBeVisible();
  await expect(page.getByText(/ETOPO5, NOAA/)).toBeVisible();
  await link(page, "Practise: The total").click();
  await expect(page.getByText("Practice: The total")).toBeVisible();
});

test.describe("with the worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after a visit to the menu alone", async ({ page, host }) => {
    await visitAndStore(page);
    await goOffline(page, host);
    await page.goto("?atlas=hainan-3");
    await expect(page.getByRole("grid")).toBeVisible();
  });
});
