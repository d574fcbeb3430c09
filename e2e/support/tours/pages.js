// The menu and its pages, empty and with a history.

import { expect } from "@playwright/test";
import { button, link, title } from "../locators.js";
import { RECORDS, seed } from "../saves.js";
import { visitDialog } from "../visits.js";

/** @type {import("../tours.js").Tour} */
export async function tour(page, check) {
  const visit = async (/** @type {string} */ name, view = name) => {
    await link(page, name).click();
    await expect(title(page)).toHaveText(name);
    await check(view);
    await link(page, "Main Menu").click();
  };
  await page.clock.setFixedTime("2027-01-05T12:00");
  await page.goto("?screen=nowhere");
  await expect(button(page, "Dismiss")).toBeVisible();
  await check("a new player's menu, with a notice");
  await button(page, "Dismiss").click();
  for (const name of ["Levels", "Stats"]) await visit(name, `${name}, empty`);

  const { settings: _theme, ...progress } = RECORDS;
  await seed(page, progress);
  await page.goto("./");
  await expect(link(page, "Resume Game")).toBeVisible();
  await check("the menu");
  await button(page, "Start Game").click();
  await visitDialog(page, "Start a new run?", check);
  for (const name of ["Levels", "Past Days", "Stats", "Settings"]) await visit(name);
}
