// Water Path takes nothing by accident, and says only what is true.

import { press } from "../support/access.js";
import { expect, test } from "../support/fixtures.js";
import {
  answer,
  button,
  dialog,
  expectSelected,
  link,
  selectedCells,
  settled,
  status,
  title,
} from "../support/locators.js";
import {
  cell,
  DETOUR,
  DIRECT,
  expectFigures,
  layPath,
  startRun,
  TOO_LONG,
} from "../support/path-player.js";
import { middle } from "../support/pointers.js";
import { resize } from "../support/sight.js";

test.use({ reducedMotion: "reduce" });

async function buyHint(page) {
  await button(page, "Hint").click();
  await expect(dialog(page, "Take a hint?")).toBeVisible();
  await answer(page, "Spend a Life");
}

/** Two presses of the mouse on one spot, whatever comes to lie under it between them. */
async function pressTwice(page, target) {
  await settled(page);
  const { x, y } = await middle(target);
  await page.mouse.dblclick(x, y, { delay: 40 });
}

test("a hint asks before it takes a life, and is refused on the last", async ({ page }) => {
  await startRun(page);
  await button(page, "Hint").click();
  await answer(page, "Cancel");
  await expectFigures(page, "Lives 3 of 3");
  await buyHint(page);
  await expect(status(page)).toContainText("Hint: begin with A1");
  await expect(page.getByRole("gridcell", { name: /, hint$/ })).toHaveCount(4);
  await expectFigures(page, "Lives 2 of 3");

  await layPath(page, DETOUR.slice(0, 13));
  await buyHint(page);
  await expect(status(page)).toContainText("Hint: back up 10 cells to B2, then lay");
  await expectFigures(page, "Lives 1 of 3");

  const [, ...advised] = (await status(page).textContent()).match(/[A-H]\d/g);
  await layPath(page, ["B1", ...advised]);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("A hint costs a life, and this is your last.");
  await expectFigures(page, "Lives 1 of 3");
});

test("a hint's words survive a reload, and are free to hear again", async ({ page }) => {
  await startRun(page);
  await buyHint(page);
  await expect(status(page)).toContainText("Hint: begin with A1");
  const words = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(words);
  await cell(page, "H1").click();
  await expect(status(page)).not.toHaveText(words);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText(words);
  await expectFigures(page, "Lives 2 of 3");
});

test("a strict run sells no hint that could only end it", async ({ page }) => {
  await startRun(page, { strict: true });
  await cell(page, "A1").click();
  await button(page, "Reset Path").click();
  await layPath(page, TOO_LONG.slice(0, 8));
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Only Reset Path can save it.");
  await expectFigures(page, "Lives 2 of 3");
});

test("only a path within the budget is told to submit", async ({ page }) => {
  await page.goto("?path=1");
  await layPath(page, TOO_LONG);
  await expect(status(page)).toHaveText(
    "The path reaches the village, but is 2 drops over budget.",
  );
  await layPath(page, ["A2", ...DIRECT.slice(1)]);
  await expect(status(page)).toHaveText("The path reaches the village. Submit it!");
});

test("a slip over a border is a tap, and a drag starts only at the path's end", async ({
  page,
}) => {
  await page.goto("?path=1");
  await cell(page, "A1").click();
  const slip = async (position, distance) => {
    const { x, y, height } = await cell(page, position).boundingBox();
    await page.mouse.move(x + 1, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 1 - distance, y + height / 2);
    await page.mouse.up();
  };
  await slip("B7", 3);
  await expect(status(page)).toHaveText("Choose a cell next to the end of the path.");
  await slip("B7", 40);
  await expect(status(page)).toHaveText("Start a drag at the end of the path.");
  await expectSelected(page, ["A1"]);
  await slip("B1", 3);
  await expect(status(page)).toHaveText("Laid B1.");
});

test("a double press on Close, Submit Path or Next Level does one thing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await startRun(page);
  await layPath(page, DIRECT);
  await button(page, "Logic").click();
  await expect(dialog(page, "Logic")).toContainText("100, plus 10 for each spare drop");
  await pressTwice(page, button(dialog(page, "Logic"), "Close"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectFigures(page, "Lives 3 of 3", "Water 13 of 15");

  await pressTwice(page, button(page, "Submit Path"));
  await expect(dialog(page, "Water delivered!")).toBeVisible();
  await expect(title(page)).toHaveText("Level 1: Ethiopia");
  await answer(page, "Close");
  await pressTwice(page, button(page, "Next Level"));
  await expect(title(page)).toHaveText("Level 2: Uganda");
  await settled(page);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a resumed run has focus at the path's end, and a second Enter spares it", async ({
  page,
}) => {
  await startRun(page);
  await layPath(page, DIRECT.slice(0, 4));
  await link(page, "Main Menu").click();
  await settled(page);
  await link(page, "Resume Game").focus();
  await press(page, "Enter", "Enter");
  await expect(cell(page, "D1")).toBeFocused();
  await expect(selectedCells(page)).toHaveCount(4);
});

test("Try Again remembers that the run was strict", async ({ page }) => {
  await startRun(page, { query: "?dev=1", strict: true });
  for (let lives = 3; lives > 0; lives--) await button(page, "-1 Life").click();
  await answer(page, "Try Again");
  await expect(page.getByRole("checkbox", { name: /^Strict run/ })).toBeChecked();
});

test("in a run the board stays put and uncovered at three sizes, up to the win", async ({
  page,
}) => {
  const board = page.getByRole("grid");
  const atEachSize = async (check) => {
    const places = [];
    for (const [width, height] of [
      [360, 600],
      [740, 340],
      [1280, 720],
    ]) {
      await resize(page, { width, height });
      places.push(await board.boundingBox());
      await check(places.at(-1));
    }
    return places;
  };
  await startRun(page);
  const before = await atEachSize(async () => {
    for (const name of ["Submit Path", "Reset Path", "Logic"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
  });
  await layPath(page, ["H1", ...DIRECT]);
  await button(page, "Submit Path").click();
  const after = await atEachSize(async (place) => {
    await expect(button(page, "Next Level")).toBeInViewport({ ratio: 1 });
    const result = await dialog(page, "Water delivered!").boundingBox();
    const gaps = [result.x - place.x - place.width, result.y - place.y - place.height];
    expect(Math.max(...gaps)).toBeGreaterThanOrEqual(0);
  });
  expect(after).toEqual(before);
});
