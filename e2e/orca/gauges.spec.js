// Gauges, won by keys while Orca speaks.

import { EASY } from "../support/gauges-player.js";
import { expect, test } from "./listener.js";

test("Gauges", async ({ page, orca }) => {
  await page.goto(EASY);
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, /);
  await orca.press("w", /7 by 7, Easy/, /0 of 3 springs/, /3 gauges/);
  await orca.press("e", /dry shore or a 0 are ruled out/);
  await orca.press("g", /E3, gauge 0, met, height/);
  await orca.press("g", /A6, gauge 1, needs 1, \d+ open/);
  await orca.press("i", /short/, / open: /, /drains/);
  await orca.press("Return", /drain to the 1 at A6/, /needs 1 more spring/);
  await orca.press("g", /C6, gauge 1, needs 1/);
  await orca.press("v", /Shared: /, /A6 needs 1 more/, /C6 needs 1 more/);
  const site = await orca.press("Right", /D6, feeds A6 C6/);
  expect(site, "a move is brief").toMatch(/^.{0,70}$/);
  await orca.press(
    "Return",
    /Spring placed at D6/,
    /gauges at A6 and C6 are met/,
    /1 of 3 springs/,
  );
  await orca.press("h", /Look at /);
  for (const row of [5, 4, 3, 2]) await orca.press("Up", new RegExp(`D${row}, `));
  await orca.press("Return", /Spring placed at D2/, /2 of 3 springs/);
  await orca.press("Right", /E2, feeds/);
  await orca.press("Return", /Solved!/, /1 hint/, /Next Board/);
});
