// Villages, won by keys while Orca speaks.

import { lesson } from "../support/villages.js";
import { expect, test } from "./listener.js";

test("Villages", async ({ page, orca }) => {
  await page.goto(lesson(4));
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, ground/);
  await orca.press("l", /well is at B1/, /F1 and B5/);
  await orca.press("v", /F1, village, dry/);
  expect(await orca.press("Left", /E1, ground/), "a move is brief").toMatch(/^.{0,45}$/);
  await orca.press("Return", /Dug E1 for 1 drop/);
  await orca.press("shift+Left", /Dug D1 for 2 drops/);
  await orca.press("w", /3 used, par 9/, /Dug but dry/);
  await orca.press("shift+Left", /Village F1 has water/);
  await orca.press("z", /Undone/, /Village F1 lost its water/);
  await orca.press("y", /Redone/, /Village F1 has water/);
  await orca.press("o", /B1, well/);
  await orca.press("Return", /B1 is the well/);
  await orca.press("n", /North: edge/, /South: rock/);
  await orca.press("h", /no drop is wasted/, /village B5/);
  await orca.press("h", /takes another 5 drops/);
  await orca.press("h", /Dig A1/);
  await orca.press("shift+Left", /Dug A1/);
  for (const row of [2, 3, 4]) await orca.press("shift+Down", new RegExp(`Dug A${row}`));
  await orca.press("shift+Down", /Right on par/, /with 1 hint/, /Next Lesson/);
});
