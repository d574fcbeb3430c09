import { expect, test } from "../support/fixtures.js";
import { solveGaugesBoard } from "../support/gauges-player.js";
import { answer, button, dialog, link, title } from "../support/locators.js";
import { PHONE } from "../support/pointers.js";
import { goOffline, NOT_FOUND, visitAndStore } from "./site.js";

const isData = (path) => path.endsWith("islands.txt");

test.describe("on a small phone", () => {
  test.use({ viewport: PHONE.viewport, contextOptions: { reducedMotion: "reduce" } });

  test("the way on leads through all 36 boards, each in view, to Daily Gauges", async ({
    page,
  }) => {
    test.slow();
    await page.goto("./");
    await link(page, "Atlas").click();
    await link(page, "Start on Hawaiʻi").click();
    for (let board = 0; board < 36; board++) {
      await expect(title(page)).toContainText(`${(board % 3) + 1} of 3`);
      await expect(page.getByRole("gridcell").last()).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, "Hint")).toBeInViewport({ ratio: 0.99 });
      await solveGaugesBoard(page);
      await dialog(page, "Solved!")
        .getByRole("link", { name: /^(Next Board|On to .+|Daily Gauges)$/ })
        .click();
    }
    await expect(title(page)).toContainText("Daily Gauges");
    await page.goto("?screen=atlas");
    await expect(page.getByText("Every island has its rivers.")).toBeVisible();
  });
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
});

test("its data loads when it is opened, and then works offline", async ({ page, host }) => {
  await visitAndStore(page);
  expect(host.log.filter(({ path }) => isData(path))).toEqual([]);
  await link(page, "Atlas").click();
  await expect(link(page, "Start on Hawaiʻi")).toBeVisible();
  await goOffline(page, host);
  await page.goto("?atlas=hainan-3");
  await expect(page.getByRole("grid")).toBeVisible();
});

test.describe("with no worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a failed download says so, and can be tried again", async ({ page, host }) => {
    host.beforeReply = (path, reply) =>
      isData(path) && Object.assign(reply, NOT_FOUND, { headers: {} });
    await page.goto("?atlas=hawaii-1");
    await expect(page.getByText(/could not be downloaded/)).toBeVisible();
    host.beforeReply = () => {};
    await button(page, "Try Again").click();
    await expect(page.getByRole("grid")).toBeVisible();
  });
});
