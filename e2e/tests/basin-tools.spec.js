// Basin's tools to think with, and its screen on a phone.

import { basinCode } from "../support/basin-codes.js";
import {
  deduceSprings,
  readBasinBoard,
  solveBasinBoard,
  wettedShores,
} from "../support/basin-player.js";
import { expect, test } from "../support/fixtures.js";
import { resumeJobs, stallJobs } from "../support/jobs.js";
import {
  answer,
  button,
  dialog,
  more,
  positionsOf,
  selectedCells,
  settled,
  status,
} from "../support/locators.js";
import { cell } from "../support/path-player.js";
import { DRAGS, middle, PHONE } from "../support/pointers.js";

const EXAMPLE = "./?code=B0B0bgTL9";

const named = (page, name) => page.getByRole("gridcell", { name });
const tool = (page, name) => page.getByRole("radio", { name, exact: true });
const tally = (page) => page.getByText(/^\d+ wrong taps?, \d+ hints?$/);

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test.describe(`by ${pointer}`, () => {
    test.use(pointer === "finger" ? PHONE : { viewport: { width: 400, height: 600 } });

    test("a drag rules out, paints or wipes, and is one undo", async ({ page }) => {
      const stroke = async (...path) =>
        drag(page, await Promise.all(path.map((at) => middle(cell(page, at)))));
      await page.goto(EXAMPLE);
      await readBasinBoard(page);
      await tool(page, "Rule out").check();
      await stroke("C3", "F3");
      await expect(status(page)).toHaveText("4 cells ruled out.");
      await tool(page, "Maybe").check();
      await tool(page, "Colour 2").check();
      await stroke("F3", "F5");
      await expect.poll(() => positionsOf(named(page, /maybe 2$/))).toEqual(["F3", "F4", "F5"]);
      await stroke("F5", "F4");
      await expect(status(page)).toHaveText("2 cells unmarked.");
      await button(page, "Undo").click();
      await button(page, "Undo").click();
      await expect(named(page, "maybe")).toHaveCount(0);
      expect(await positionsOf(named(page, "ruled out"))).toEqual(["C3", "D3", "E3", "F3"]);
      await expect(tally(page)).toHaveCount(0);
    });
  });
}

test("asking about gold shades what drains to it, for nothing", async ({ page }) => {
  await page.goto(EXAMPLE);
  const board = await readBasinBoard(page);
  const gold = board.cells.find(({ isGold }) => isGold);
  const above = [...wettedShores(board)].filter(([one, wet]) => one !== gold && wet.has(gold));
  await cell(page, gold.position).dblclick();
  await expect(status(page)).toContainText(`Water reaches ${gold.position}`);
  const shaded = named(page, `feeds ${gold.position}`);
  expect(await positionsOf(shaded)).toEqual(above.map(([one]) => one.position).sort());
  await expect(tally(page)).toHaveCount(0);
  await button(page, "Clear Preview").click();
  await expect(shaded).toHaveCount(0);
});

test("a pour can be made to take two taps", async ({ page }) => {
  await page.goto(EXAMPLE);
  const [spring] = deduceSprings(await readBasinBoard(page));
  await button(page, "More").click();
  await page.getByRole("checkbox", { name: "Pour with two taps" }).check();
  await page.keyboard.press("Escape");
  await cell(page, "E5").click();
  await expect(status(page)).toContainText("again to pour");
  await cell(page, spring).click();
  await expect(named(page, /chosen$/)).toHaveAccessibleName(new RegExp(`^${spring},`));
  await expect(selectedCells(page)).toHaveCount(0);
  await cell(page, spring).click();
  await expect(selectedCells(page)).toHaveCount(1);
  await expect(tally(page)).toHaveCount(0);
});

test("nothing acts on the old board while a new one is made", async ({ page }) => {
  await page.goto(EXAMPLE);
  await readBasinBoard(page);
  await stallJobs(page);
  await button(page, "Medium").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Hint").press("Enter");
  await expect(status(page)).toHaveText("A new board is on its way.");
  await resumeJobs(page);
  await expect(status(page)).toContainText("Medium.");
  await page.goBack();
  await expect(status(page)).toHaveText("New board: 10 by 10, Easy.");
  await expect(tally(page)).toHaveCount(0);
});

test("a second Enter on Next Board pours nothing on the new board", async ({ page }) => {
  await page.goto(EXAMPLE);
  await solveBasinBoard(page);
  await answer(page, "Close");
  await settled(page);
  await button(page, "Next Board").press("Enter");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(EXAMPLE);
  await settled(page);
  await expect(status(page)).toHaveText(/^New board/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it is won by taps", async ({ page }) => {
    await page.goto(EXAMPLE);
    for (const spring of deduceSprings(await readBasinBoard(page))) await cell(page, spring).tap();
    await expect(dialog(page, "Solved!")).toContainText("no wrong tap");
  });

  test("a hint and the answer are brought into view", async ({ page }) => {
    await page.goto(`./?code=${basinCode({ size: 32, walls: 11, springs: 1 })}`);
    await readBasinBoard(page);
    await button(page, "Hint").tap();
    await expect(named(page, /, hint$/).first()).toBeInViewport();
    await cell(page, "A1").scrollIntoViewIfNeeded();
    await more(page, "Give Up");
    await button(page, "Show the Answer").tap();
    await expect(named(page, /, answer$/)).toBeInViewport();
  });
});
