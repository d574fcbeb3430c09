// The Workshop with its dialogs, a handmade board, a link that is refused, and a pack.

import { expect } from "@playwright/test";
import { button, dialog, more, status, title } from "../locators.js";
import { cell } from "../path-player.js";
import { visitDialog, visitMore } from "../visits.js";
import { choose, expectVerdict, startDraft } from "../workshop.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  await startDraft(page, "Villages", "Easy");
  await expectVerdict(page, /^Ready/);
  await check("a draft of Villages");
  await startDraft(page, "Gauges");
  await choose(page, "Height");
  await cell(page, "D4").click();
  await expectVerdict(page, "D4 does not drain");
  await check("a draft with a hollow");
  await visitMore(page, check);
  await more(page, "Guide");
  await visitDialog(page, "Making a board", check);
  for (const name of ["New Board", "Drafts", "Suggest Gauges"]) {
    await more(page, name);
    await visitDialog(page, name, check);
  }

  await startDraft(page, "Basin", "Easy");
  await button(page, "Test Play").click();
  await expect(title(page)).toHaveText("Basin, handmade");
  await check("a handmade board");
  await more(page, "Print");
  await expect(dialog(page, "More")).toBeHidden();
  await visitDialog(page, "Print", check);
  await page.goto("?board=W0abc");
  await expect(title(page)).toHaveText("This board cannot be opened");
  await check("a refused link");

  await page.goto("?screen=pack");
  await page.getByLabel("Boards", { exact: true }).fill("2");
  await button(page, "Make Pack").click();
  await expect(status(page)).toContainText("Your pack is ready");
  await check("a pack");
}
