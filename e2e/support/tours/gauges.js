// Gauges: a board in play with its panel, and its result.

import { expect } from "@playwright/test";
import { button, dialog, status } from "../locators.js";
import { openBoardSettings } from "../panel.js";
import { PUZZLES } from "../puzzles.js";
import { visitHelp } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  const { allButWin, result } = PUZZLES.Gauges;
  await page.goto("?gauges=G0iNBQbN6NJwg48af");
  await page
    .getByRole("gridcell", { name: /, gauge \d/ })
    .first()
    .click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at");
  await openBoardSettings(page);
  await check("a board with a pinned gauge, a hint and the panel");
  await visitHelp(page, check);
  await (await allButWin(page)).click();
  await expect(dialog(page, result)).toBeVisible();
  await check("a solved board");
  await button(page, "Show Reasoning").click();
  await button(page, "Next").click();
  await expect(dialog(page, "The reasoning")).toContainText("Step 2 of");
  await check("a step of the reasoning");
}
