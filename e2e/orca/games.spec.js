// Water Path and Basin, won by keys while Orca speaks. The page is read only to plan the moves.

import { arrows, BASIN, PATH, steps } from "../support/access.js";
import { deduceSprings, readBasinBoard } from "../support/basin-player.js";
import { cheapestRoute, readPathBoard } from "../support/path-player.js";
import { expect, test } from "./listener.js";

/** @type {(arrow: string) => string} xdotool's name for an arrow key. */
const key = (arrow) => arrow.replace("Arrow", "");

test("Water Path", async ({ page, orca }) => {
  await page.goto("./");
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/Start Game/);
  await orca.press("Return", /A1, well/);
  const route = cheapestRoute(await readPathBoard(page));

  expect(await orca.press("Right", /B1/), "a move is brief").toMatch(/^.{0,45}$/);
  await orca.press("Return", /Start at the well/);
  await orca.press("Return", /Start at the well/);
  await orca.press("Left", /A1, well/);
  await orca.press("Return", /Laid A1/);
  await orca.press("shift+Up", /edge of the board/);
  await orca.press("n", /North: edge/, /West: edge/);
  await orca.press("r", /A1, well on path/);
  await orca.press("w", /ends at A1, with 15 drops left/);
  await orca.press("s", /Not there yet/, /must reach the village/);
  await orca.press("Escape", /A1, well/);
  await orca.press("question", /Keys dialog/);
  await orca.press("Escape", /A1, well/);
  await orca.press("h", /Take a hint/, /costs a life/);
  await orca.press("Tab", /Spend a Life/);
  await orca.press("Return", /Hint: from A1/, /Lives 2 of 3/);

  const [first, ...rest] = steps(route);
  await orca.press(`shift+${key(first)}`, new RegExp(route[1]), /Water 1 of 15/);
  await orca.press("z", /Undone/, /Water 0 of 15/);
  await orca.press("y", /Redone/, /Water 1 of 15/);
  for (const [index, step] of rest.entries()) {
    await orca.press(`shift+${key(step)}`, new RegExp(route[index + 2]));
  }
  await orca.press("s", /Water delivered/, /Water used/, /Next Level/);
  await orca.press("Return", /Level 2/, /Uganda/, /A1, well/, /Find the pass/);

  await page.goto(PATH);
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, well/);
  await orca.press("j", /canal/);
});

test("Basin", async ({ page, orca }) => {
  await page.goto(BASIN);
  const board = await readBasinBoard(page);
  await orca.listen("(load)", /Finished loading/);
  await orca.tabTo(/A1, /);

  let here = "A1";
  const walkTo = async (/** @type {string} */ position) => {
    const keys = arrows(here, position).map(key);
    for (const [index, arrow] of keys.entries()) {
      await orca.press(arrow, index < keys.length - 1 ? /\b[A-Z]\d+, / : new RegExp(position));
    }
    here = position;
  };
  const jump = async (/** @type {string} */ letter, /** @type {RegExp} */ fact) => {
    here = (await orca.press(letter, fact)).match(/\b[A-Z]\d+/)?.[0] ?? here;
  };

  await orca.press("w", /springs? left/);
  await orca.press("l", /Gold shore/);
  await jump("g", /gold shore/);
  await orca.press("n", /North: /, /West: /);
  await orca.press("c", new RegExp(`${here[0]}1\\b`));
  await orca.press("Return", new RegExp(`Water reaches ${here}`), /\d+ more/);
  await orca.press("p", new RegExp(`Water reaches ${here}`));
  await orca.press("x", /ruled out/);
  await jump("u", /height \d+/);
  await orca.press("h", /Look at the gold/);

  const springs = deduceSprings(board);
  for (const spring of springs.slice(0, -1)) {
    await walkTo(spring);
    await orca.press("Return", /is a spring!/, /springs? left/);
    await orca.press("Return", /already found/);
    await orca.press("Return", /already found/);
  }
  await walkTo(springs[springs.length - 1]);
  await orca.press("Return", /Solved!/, /2 of 3 stars/, /Next Board/);
  await orca.press("Escape", new RegExp(here));
  await orca.tabTo(/Next Board/);
  await orca.press("Return", /Basin, \d+ by \d+/, /A1, /);
  await orca.tabTo(/Board settings/);
  await orca.press("Return", /expanded/);
  await orca.tabTo(/Size/);
  await orca.press("Right", /New board/);
  await orca.press("Tab", /Lock size/, /not pressed/);
});
