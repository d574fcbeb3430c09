// Basin: a lesson, a daily from its first tap to its result, and the panel.

import { BASIN, openBasinOfSize } from "../access.js";
import { readBasinBoard, solveBasinBoard } from "../basin-player.js";
import { button, more } from "../locators.js";
import { visitDialog, visitHelp } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  await page.goto("?screen=lesson");
  await readBasinBoard(page);
  await check("a lesson");
  await page.goto(BASIN);
  await readBasinBoard(page);
  await button(page, "Hint").click();
  await page
    .getByRole("gridcell", { name: /, shore/ })
    .first()
    .click();
  await page.getByRole("radio", { name: "Maybe" }).check();
  await check("a daily board with a preview, a hint and the colours");
  await page.getByRole("radio", { name: "Pour" }).check();
  await visitHelp(page, check);
  await more(page, "Give Up");
  await visitDialog(page, "See the answer?", check);
  await solveBasinBoard(page);
  await check("a solved board");
  await openBasinOfSize(page, 16);
  await check("a large board and the panel");
}
