// Water Path: a run from its first level to its end, and a daily.

import { expect } from "@playwright/test";
import { button, dialog, more, status } from "../locators.js";
import { cell, readPathBoard, winPathBoard } from "../path-player.js";
import { visitDialog, visitHelp } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  // With nothing to share through, Share shows its text in a dialog.
  await page.addInitScript(
    "delete Navigator.prototype.share; Clipboard.prototype.writeText = () => Promise.reject()",
  );
  await page.goto("./");
  await button(page, "Start Game").click();
  await readPathBoard(page);
  await button(page, "Hint").click();
  await expect(dialog(page, "Take a hint?")).toBeVisible();
  await check("the price of a hint");
  await button(page, "Spend a Life").click();
  await expect(status(page)).toContainText("Hint:");
  await check("a run, with a hint");
  await button(page, "Submit Path").click();
  await visitDialog(page, "Not there yet", check);
  await visitHelp(page, check);
  await button(page, "Logic").click();
  await visitDialog(page, "Logic", check);
  await more(page, "Share");
  await visitDialog(page, "Copy this to share", check);
  await winPathBoard(page);
  await button(page, "Show Cheapest Route").click();
  await check("a delivery");

  await button(page, "Next Level").click();
  for (let lives = 2; lives > 0; lives--) {
    await cell(page, "A1").click();
    await button(page, "Reset Path").click();
  }
  await expect(dialog(page, "Use your last life?")).toBeVisible();
  await check("the last life");
  await button(page, "End Run").click();
  await visitDialog(page, "Game Over", check);

  await page.goto("?screen=daily-path&date=2026-01-05");
  await winPathBoard(page);
  await check("a daily, won late");
}
