// Villages: a lesson above par, a board given up, and a daily at par.

import { expect } from "@playwright/test";
import { answer, button, dialog, more, status } from "../locators.js";
import { lesson, OWN_ROUTES, reachPar, toggle, VILLAGES } from "../villages.js";
import { visitHelp } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  await page.goto(lesson(8));
  await toggle(page, OWN_ROUTES);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint:");
  await check("a lesson above par, with a hint");
  await button(page, "Finish").click();
  await expect(dialog(page, "All watered!")).toBeVisible();
  await check("a result above par");
  await page.goto(VILLAGES);
  await visitHelp(page, check);
  await more(page, "Give Up");
  await expect(dialog(page, "See the answer?")).toBeVisible();
  await check("the price of the answer");
  await answer(page, "Show the Answer");
  await check("a par network on display");
  await page.goto("?screen=daily-villages&date=2026-01-05");
  await reachPar(page);
  await check("a daily at par");
}
