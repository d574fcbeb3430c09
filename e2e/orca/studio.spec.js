// A board made by ear, and a board played in French.

import { expect, test } from "./listener.js";

test("Workshop", async ({ page, orca }) => {
  await page.goto("?screen=workshop");
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, /);
  await orca.press("Right", /B1, shore, height 4/);
  await orca.press("s", /B1 is not inland/);
  await orca.press("Down", /B2, height 6, drains north west/);
  await orca.press("s", /Spring placed at B2/, /Ready: Easy/);
  await orca.press("l", /Springs: B2/, /Gold shore: A1, B1 and A2/);
  await orca.press("1", /B2 is at height 1/, /B2 does not drain/);
  await orca.press("f", /Filled in B2/, /Ready/);
});

test("Basin in French", async ({ page, orca }) => {
  await page.goto("?screen=lesson&lesson=1&lang=fr");
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, /);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await orca.press("w", /Bassin, \d sur \d/, /Encore 1 source/);
  await orca.press("g", /rive dorée/, /altitude \d/);
  await orca.press("Return", /eau atteint/);
  await orca.press("h", /Il reste une source|Regardez/);
});
