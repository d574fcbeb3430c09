// What Share says, and how it gets out of any browser.

import { solveBasinBoard } from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { answer, button, dialog, selectedCells, status } from "../support/locators.js";
import { readPathBoard, startRun, winPathBoard } from "../support/path-player.js";
import { shared } from "../support/share.js";

test.use({ reducedMotion: "reduce" });

const EXAMPLE = "?code=B0B0bgTL9";

test("the sheet gets a result with no spoiler, and the link", async ({ page }) => {
  await page.goto(EXAMPLE);
  const springs = await solveBasinBoard(page);
  const text = await shared(page, dialog(page, "Solved!"));
  const [heading, result, link] = text.split("\n");
  expect(heading).toMatch(/^Wellspring · Basin · \d+×\d+, \w+$/);
  expect(result).toBe("★★★ 0 wrong taps, 0 hints");
  expect(link).toBe(page.url());
  for (const spring of springs) expect(text).not.toMatch(new RegExp(`\\b${spring}\\b`));
});

test("a daily gives the day's result, not the replay", async ({ page }) => {
  await page.goto("?screen=daily-path");
  await button(page, "Hint").click();
  const { used } = await winPathBoard(page);
  await answer(page, "Play Again");
  await expect(selectedCells(page)).toHaveCount(0);
  await winPathBoard(page);
  const [, result] = (await shared(page, dialog(page, "Water delivered!"))).split("\n");
  expect(result).toMatch(RegExp(`^💧 ${used}/\\d+ drops, the cheapest route, 1 hint$`));
});

test("a sheet that cannot open gives way to the clipboard", async ({ page, context }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("No sheet.", "NotAllowedError"));
  });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await startRun(page);
  const { board } = await winPathBoard(page);
  const share = button(page, "Share");
  await share.hover();
  // The button speaks only for a moment.
  await page.clock.pauseAt(Date.now() + 600_000);
  await share.click();
  await expect(button(page, "Copied")).toBeInViewport();
  await expect(status(page)).toHaveText("Copied. Paste it anywhere.");
  await page.clock.resume();
  await expect(share).toBeVisible();

  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [heading, result, link] = text.split("\n");
  expect(heading).toBe("Wellspring · Water Path · Level 1: Ethiopia");
  expect(result).toBe("💧 13/15 drops, the cheapest route, 0 hints");
  await page.goto(link);
  expect(await readPathBoard(page)).toEqual(board);
});

test("with no sheet and no clipboard, the text is shown", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
  });
  await page.goto(EXAMPLE);
  await solveBasinBoard(page);
  await answer(page, "Share");
  const text = page.getByRole("textbox", { name: "Text to share" });
  await expect(text).toBeFocused();
  await expect(text).toHaveValue(/^Wellspring.*\n★★★.*\nhttp.*\?code=B0B0bgTL9$/);
  await button(dialog(page, "Copy this to share"), "Close").click();
  await expect(text).toBeHidden();
  await expect(dialog(page, "Solved!")).toBeVisible();
});

test("a link has a title, a description and a picture for chat apps", async ({ page, request }) => {
  await page.goto("./");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toBe("Wellspring");
  expect(await tag("description")).toContain("water puzzles");
  const picture = await request.get("preview.png");
  expect(await tag("image")).toMatch(/preview\.png$/);
  expect(picture.headers()["content-type"]).toBe("image/png");
});
