// Making a set, playing the lesson as a guest, and a tiny board.

import { expect } from "@playwright/test";
import { button, clickSoon, dialog, link, title } from "../locators.js";
import { cell } from "../path-player.js";
import { visitDialog } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  await page.goto("?screen=sets");
  await button(page, "New Set").click();
  await clickSoon(page, button(page, "Add Boards"));
  await expect(dialog(page, "Add Boards")).toBeVisible();
  await check('the dialog "Add Boards"');
  await button(page, "Add from Atlas").click();
  await expect(page.getByRole("listitem")).toContainText("Ready");
  await check("a set in the making");
  await link(page, "All Sets").click();
  await expect(page.getByRole("button", { name: /1 board.*Ready/ })).toBeVisible();
  await check("the shelf of sets");

  await page.goto("?set=water&n=1&guest=1");
  await cell(page, "C2").waitFor();
  await check("a guest's lesson");
  await cell(page, "C2").click();
  await link(page, "Next").waitFor();
  await clickSoon(page, link(page, "All Boards"));
  await page.getByText("Your result").click();
  await check("a set with its result");
  await button(page, "Leave").click();
  await visitDialog(page, "Stop playing as a guest?", check);

  await page.goto("?path=3&tiny=1");
  await expect(title(page)).toContainText("A tiny one");
  await check("a tiny board");
}
